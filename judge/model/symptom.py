"""How a mistake shows in behaviour. A problem's symptoms.py maps mistakes' ids to these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from judge.model.problem import Trace
from judge.model.signature import Case


class Store(NamedTuple):
    """An assignment to a field or to an element."""

    target: Sequence[str]
    """Its tokens, such as ["node", ".", "is_end"]."""
    value: str
    in_loop: bool


class Routine(NamedTuple):
    """A function of a submission in any language, together with the functions that it calls."""

    tokens: frozenset[str]
    stores: Sequence[Store]


Outline = Callable[[str], Routine]
"""Gives the submission's function of this name, however it is spelled."""


@dataclass(frozen=True)
class WrongAnswers:
    """The wrong answers of a family of programs that all make one mistake."""

    explains: Callable[[Case, Any, Any], bool]
    """Given an input, the right answer and a wrong one: could the mistake give the wrong one?"""
    depends_on_order: bool = False
    """Whether it is the order of search that decides on which inputs the mistake shows."""
    in_code: Callable[[Outline], bool] | None = None
    """For mistakes that give the very same answers: whether the code shows this one."""
    outlives_a_call: bool = False
    """Whether the mistake makes an answer depend on the inputs that went before it."""
    is_decisive: bool = False
    """Whether nothing else gives such an answer, so that a good share of them names the mistake."""
    is_telling: Callable[[Case], bool] | None = None
    """If another bug can fail a part of the same inputs: one failure must be on one of these."""
    imitated_by: str | None = None
    """The id of a mistake that can give the same answers. It is named if the code shows it."""


@dataclass(frozen=True)
class Slowdown:
    """A slow mistake. It is known by the pairs of its own test, unless it has a pair here."""

    provoking: Sequence[Case] = ()
    control: Sequence[Case] = ()
    growth: str = ""
    """If the two differ only in scale, a sentence on what grows. An accepted run is told of it."""
    smaller: "Slowdown | None" = None
    """A cheaper pair to try first, which is enough for the worst cases."""
    miniature: Case | None = None
    """A provoking input that is small enough for the lines run on it to be counted."""


Symptom = WrongAnswers | Slowdown


class Why(NamedTuple):
    """Why an answer is wrong, told from the answer alone."""

    text: str
    trace: Trace | None = None
    """To draw in place of the problem's own."""


Explain = Callable[[Case, Any, Any], Why | None]
"""Given an input, the right answer and a wrong one of the right type."""
