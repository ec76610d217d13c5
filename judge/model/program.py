"""A submission on its way to being run, and what comes back from running it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judge.model.signature import Case, Signature
from judge.model.verdict import Verdict

STACK_OVERFLOW = "stack overflow"

Form = Mapping[str, Any]
"""How a submission is called, as its harness describes it. Only its language reads it."""


@dataclass(frozen=True)
class Source:
    """A decoded file, with \\n line ends."""

    path: Path
    text: str


@dataclass(frozen=True)
class Frame:
    """A line of the submission on the call stack."""

    line: int
    function: str = ""
    times: int = 1


@dataclass(frozen=True)
class Program:
    """A command that speaks the worker protocol of docs/architecture.md."""

    command: Sequence[str]
    environment: Mapping[str, str]
    reserve_bytes: int
    """Address space that the runtime may claim without using it, beyond the memory limit."""
    read_stack: Callable[[str], Sequence[Frame]]
    """Finds the submission's frames in what the program wrote as it crashed or was aborted."""


@dataclass(frozen=True)
class Language:
    name: str
    suffixes: Sequence[str]
    starter: Callable[[Signature], str]
    prepare: Callable[[Source, Signature, Path], Program]
    """Builds a program, keeping its files in the given folder."""
    snippet: Callable[[Signature, Form, Sequence[Case], Any], str]
    """Code that makes these calls and checks the last against the expected answer."""


@dataclass(frozen=True)
class Fault:
    """Why a call gave no answer."""

    verdict: Verdict
    kind: str
    """Equal for faults that are alike, such as an exception's class."""
    message: str
    frames: Sequence[Frame] = ()
    while_loading: bool = False


def ran_away(verdict: Verdict, kind: str) -> bool:
    """Whether a call used up a limit, which takes long to find out."""
    return verdict in (Verdict.TLE, Verdict.MLE) or kind == STACK_OVERFLOW


@dataclass(frozen=True)
class Reply:
    value: Any
    changed: Mapping[str, Any] = field(default_factory=dict)
    """The arguments that the call altered, as it left them."""


@dataclass(frozen=True)
class Run:
    """A batch of calls. A fault belongs to the call after the last reply."""

    replies: Sequence[Reply]
    fault: Fault | None
    cpu_s: float
    printed: Mapping[int, str]
    """What each call printed, by its place in the batch."""
