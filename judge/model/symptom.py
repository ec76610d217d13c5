"""How a mistake shows in behaviour. A problem's symptoms.py maps mistakes' ids to these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from judge.model.signature import Case


@dataclass(frozen=True)
class WrongAnswers:
    """The wrong answers of a family of programs that all make one mistake."""

    explains: Callable[[Case, Any, Any], bool]
    """Given an input, the right answer and a wrong one: could the mistake give the wrong one?"""
    depends_on_order: bool = False
    """Whether it is the order of search that decides on which inputs the mistake shows."""


@dataclass(frozen=True)
class Slowdown:
    """Two batches that cost a fair solution about the same. Only one provokes the mistake."""

    provoking: Sequence[Case]
    control: Sequence[Case]


Symptom = WrongAnswers | Slowdown
