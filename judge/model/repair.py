"""A change to a submission that has been judged, and what it says about the fault."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple


class Concern(Enum):
    """What an edit mends, where that is evidence of a mistake. A mistake's header may name one."""

    MARK = "mark"
    UNMARK = "unmark"
    LOWER_BOUND = "lower bound"
    EARLY_EXIT = "early exit"
    FIRST_RESULT = "first result"
    CACHE = "cache"
    SHARED_NODES = "shared nodes"
    COPY = "copy"
    REVERSAL = "reversal"
    WIDTH = "width"
    MODULUS = "modulus"
    DIRECTIONS = "directions"
    COUNT_CHECK = "count check"
    IN_PLACE = "in place"
    EXISTING_CHILD = "existing child"


class Suspect(NamedTuple):
    line: int
    complaint: str
    """What is wrong there, without the cure. It completes "Line 12 ..."."""

    @property
    def in_words(self) -> str:
        return f"Line {self.line} {self.complaint}."


class Repair(NamedTuple):
    text: str
    """The whole file, which passes every correctness test."""
    suspects: Sequence[Suspect]
    """One for each edit, by its line in the file as it was."""
    concerns: frozenset[Concern]
    touches: frozenset[Concern] = frozenset()
    """What the changed lines are for. That is weaker evidence than what the edits are for."""
    marks_are_sound: bool = False
    """Whether the file undoes any marks that it makes, and the repair lies elsewhere."""
    too_slow_for: str | None = None
    """A speed test that it is known to fail."""
