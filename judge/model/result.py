"""What judging found. Every report is drawn from one Result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from judge.model.problem import Family, Problem
from judge.model.program import Frame, Source
from judge.model.signature import Case
from judge.model.verdict import Group, Verdict


@dataclass(frozen=True)
class Failure:
    verdict: Verdict
    kind: str
    """Equal for failures that are alike."""
    message: str
    case: Case | None = None
    expected: Any = None
    got: Any = None
    frames: Sequence[Frame] = ()
    printed: str = ""


@dataclass(frozen=True)
class Outcome:
    """How one test went."""

    family: Family
    verdict: Verdict
    limit_s: float
    cpu_s: float = 0.0
    calls: int = 0
    failure: Failure | None = None


@dataclass(frozen=True)
class Note:
    id: str
    text: str


@dataclass(frozen=True)
class Result:
    problem: Problem
    source: Source
    language: str
    seed: str
    outcomes: Sequence[Outcome]
    failure: Failure | None
    """The first failure in test order."""
    notes: Sequence[Note] = ()

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC

    @property
    def message(self) -> str:
        if self.failure:
            return self.failure.message
        calls = sum(outcome.calls for outcome in self.outcomes)
        return f"All {len(self.outcomes)} tests passed, {calls:,} inputs in all."

    @property
    def failed_test(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.failure), None)

    @property
    def groups(self) -> dict[Group, list[Verdict]]:
        groups: dict[Group, list[Verdict]] = {}
        for outcome in self.outcomes:
            groups.setdefault(outcome.family.group, []).append(outcome.verdict)
        return groups

    @property
    def score(self) -> int:
        """Each group's weight, shared among its tests. Rounded down, so only AC gets 100."""
        groups = self.groups
        earned = sum(
            Fraction(group.weight * verdicts.count(Verdict.AC), len(verdicts))
            for group, verdicts in groups.items()
        )
        return 100 * earned // sum(group.weight for group in groups)
