"""All that one run has worked out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from judge.classroom.assignment import Assignment
from judge.classroom.fates import Fate
from judge.classroom.overrides import Decisions
from judge.classroom.rows import Row
from judge.classroom.totals import Total


@dataclass(frozen=True)
class Results:
    assignment: Assignment
    run: Mapping[str, Any]
    """What run.json holds."""
    totals: Sequence[Total]
    fates: Sequence[Fate]
    decisions: Decisions
    warnings: Sequence[str]

    @property
    def rows(self) -> list[Row]:
        return [row for total in self.totals for row in total.rows]
