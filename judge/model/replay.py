"""A recorded call of a solution, made ready to be shown one event at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from judge.model.diagnosis import Diagnosis
from judge.model.problem import Problem, Trace
from judge.model.program import Source
from judge.model.signature import Case

MOST_EVENTS, MOST_LINES = 20_000, 500_000
"""After the first, a call is only counted. After the second, it is stopped."""

CAUSE = "line_at_fault"
"""The id of the only finding that blames a line. The others are where a symptom shows."""

Cell = tuple[int, int]


@dataclass
class Event:
    """The fields from `path` on are None unless they have changed."""

    kind: str
    line: int
    depth: int
    text: str = ""
    """What happens, as a sentence."""
    cell: Cell | None = None
    """By the indexes as the code wrote them, so it may be off the board."""
    call: str | None = None
    """The function, with its arguments."""
    called_from: int | None = None
    """The line."""
    value: str | None = None
    """What is read, written, returned or raised, as the language would write it."""
    is_step: bool | None = None
    """Whether the search stays on the cell that it tries here."""
    path: Sequence[Cell] | None = None
    marks: Sequence[Cell] | None = None
    board: Sequence[tuple[int, int, Any]] | None = None
    """Each cell of the board in use that is not as it began."""
    variables: Mapping[str, str] | None = None
    """Those of the innermost call that have changed."""
    trie: Mapping[str, bool | None] | None = None
    """Each prefix that has changed: whether a word ends there, or None if it has been pruned."""
    node: str | None = None
    """The prefix that the code has reached in its trie."""


class Finding(NamedTuple):
    """A moment at which the search goes wrong, or is first seen to have gone wrong."""

    event: int
    id: str
    text: str


class Work(NamedTuple):
    function: str
    """The recursive one, or else the one that is called most."""
    calls: int
    lines: int
    busiest: tuple[int, int] | None = None
    """The line that runs most often, and how often."""

    @property
    def was_stopped(self) -> bool:
        return self.lines > MOST_LINES


@dataclass
class Replay:
    problem: Problem
    source: Source
    language: str
    case: Case
    board: Sequence[Sequence[Any]]
    """Empty if the problem has none."""
    expected: Any
    got: Any
    is_right: bool
    outcome: str
    """How the call ended and what is wrong with that, in sentences."""
    events: Sequence[Event]
    is_cut: bool
    work: Work
    path: Trace | None = None
    """One that shows what is wrong with the answer."""
    findings: Sequence[Finding] = ()
    """The likeliest cause comes first."""
    work_of_the_reference: Work | None = None
    diagnosis: Diagnosis = field(default_factory=Diagnosis)
    blames: Source | None = None
    """The file that the diagnosis is about, if that is not the one that was traced."""
    preface: str = ""
    """What must be known before the trace is read."""
    notes: list[str] = field(default_factory=list)
