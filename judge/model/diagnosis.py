"""The one account of a failure. Every report, hint, trace and piece of feedback only draws it."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.model.problem import Mistake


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
    kinds: Sequence[str] = ()
    """Of those edits."""
    too_slow_for: str | None = None
    """A speed test that it is known to fail."""


class Lead(NamedTuple):
    """One bug of several."""

    text: str
    """The whole file, with only that bug mended."""
    suspect: Suspect
    evidence: str
    """What the edit was seen to do, and that more is wrong, in sentences."""
    kind: str = ""


class Reason(NamedTuple):
    """What the code does that no small edit will mend."""

    id: str
    line: int
    text: str


class Diagnosis(NamedTuple):
    mistake: Mistake | None = None
    repair: Repair | None = None
    lead: Lead | None = None
    """Set beside a repair only if that takes more edits than a report lists."""
    reason: Reason | None = None
    searched_s: float = 0.0
    """The time that the search for a repair was allowed. It is 0 if there was no search."""

    @property
    def suspects(self) -> Sequence[Suspect]:
        """The lines of a repair that is short enough to be reported whole."""
        return self.repair.suspects if self.repair and not self.lead else ()

    @property
    def blamed(self) -> Sequence[Suspect]:
        """The only lines that may be drawn as wrong."""
        return [self.lead.suspect] if self.lead else self.suspects
