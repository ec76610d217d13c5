"""From a student's rows to their grade: weights, excusals, late penalties and adjustments."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from judge.classroom.assignment import Assignment
from judge.classroom.choosing import ERROR
from judge.classroom.overrides import Adjustment
from judge.classroom.people import Person
from judge.classroom.rows import Row
from judge.classroom.wording import as_number

GRADED, EXCUSED, NOTHING, NEEDS_A_LOOK = "graded", "excused", "nothing handed in", "needs a look"


@dataclass(eq=False)
class Total:
    person: Person
    rows: Sequence[Row]
    points: float
    """What the assignment is out of."""
    worth: Mapping[Row, float]
    """In points, for the rows that count."""
    adjustments: Sequence[Adjustment]
    status: str = GRADED
    percent: float | None = None
    doubts: dict[Row, str] = field(default_factory=dict)
    """Why each of these rows needs a look."""
    posted: str = ""
    """What became of it in the gradebook."""

    @property
    def in_points(self) -> str:
        return "" if self.percent is None else as_number(self.percent * self.points / 100)

    @property
    def adjustment(self) -> float:
        return sum(each.points for each in self.adjustments)

    @property
    def why(self) -> str:
        if self.status == EXCUSED:
            return self.rows[0].override.reason
        return " ".join(f"{row.problem}: {doubt}" for row, doubt in self.doubts.items())

    def earned(self, row: Row) -> float:
        return self.worth[row] * row.score_after_penalty / 100

    def arithmetic(self) -> str:
        """The points of each problem, and each adjustment."""
        if self.percent is None:
            return ""
        amounts = [*map(self.earned, self.worth), *(each.points for each in self.adjustments)]
        if len(amounts) == 1:
            return ""
        written = " + ".join(map(as_number, amounts)).replace("+ -", "- ")
        floor = ", which counts as 0" if sum(amounts) < 0 else ""
        return f"{written} = {as_number(sum(amounts))}{floor}"


def totals_of(
    rows: Sequence[Row],
    assignment: Assignment,
    points: float,
    adjustments: Mapping[Person, Sequence[Adjustment]],
) -> list[Total]:
    weights, totals = {problem.slug: weight for problem, weight in assignment.weights.items()}, []
    for person, group in groupby(rows, key=lambda row: row.person):
        own = list(group)
        counted = [row for row in own if weights[row.problem] and not row.override.is_excused]
        whole = sum(weights[row.problem] for row in counted)
        worth = {row: points * weights[row.problem] / whole for row in counted}
        totals.append(_settled(Total(person, own, points, worth, adjustments.get(person, ()))))
    return totals


def _settled(total: Total) -> Total:
    total.doubts = {row: doubt for row in total.worth if (doubt := _doubt(row))}
    if not total.worth:
        total.status = EXCUSED
    elif total.doubts:
        total.status = NEEDS_A_LOOK
    elif not total.adjustments and all(row.score is None for row in total.worth):
        total.status, total.percent = NOTHING, 0
    else:
        earned = sum(map(total.earned, total.worth)) + total.adjustment
        total.percent = 100 * max(0, earned) / total.points
    return total


def _doubt(row: Row) -> str:
    if row.verdict == ERROR and row.score is None:
        return row.message
    if row.late_percent is not None:
        return ""
    if row.lateness.is_late:
        return "It is marked late, but not by how long."
    return "It is not known when it came, and it may be late."
