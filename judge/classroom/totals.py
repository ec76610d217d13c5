"""From a student's rows to their grade: weights, excusals and late penalties."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from judge.classroom.choosing import ERROR, MISSING
from judge.classroom.people import Person
from judge.classroom.roster import as_number
from judge.classroom.rows import Row, as_csv
from judge.classroom.students import CANVAS
from judge.classroom.terms import Terms

GRADED, EXCUSED, NOTHING, NEEDS_A_LOOK = "graded", "excused", "nothing handed in", "needs a look"


@dataclass(eq=False)
class Total:
    person: Person
    rows: Sequence[Row]
    status: str
    percent: float | None = None
    why: str = ""
    posted: str = ""
    """What became of it in the gradebook."""

    def in_points(self, points: float) -> str:
        return "" if self.percent is None else as_number(self.percent * points / 100)


def totals_of(rows: Sequence[Row], terms: Terms) -> list[Total]:
    for row in rows:
        _charge_for_lateness(row, terms)
    weights = {problem.slug: weight for problem, weight in terms.weights.items()}
    by_person = groupby(rows, key=lambda row: row.person)
    return [_total(person, list(own), weights) for person, own in by_person]


def untimed(rows: Iterable[Row]) -> int:
    """How many answers came with nothing to say whether they were on time."""
    return sum(
        bool(row.answer.source) and not _time_of(row) and row.person.handins[0].site != CANVAS
        for row in rows
    )


def totals_csv(totals: Iterable[Total], points: float) -> str:
    header = ["student_id", "student", "total", "out_of", "status", "gradebook", "note"]
    lines = (
        [
            t.person.id,
            t.person.label,
            t.in_points(points),
            as_number(points),
            t.status,
            t.posted,
            t.why,
        ]
        for t in totals
    )
    return as_csv([header, *lines])


def _time_of(row: Row) -> datetime | None:
    member = row.person.member
    if row.answer.at:
        return datetime.fromisoformat(row.answer.at)
    return member.handed_in_at if member else None


def _charge_for_lateness(row: Row, terms: Terms) -> None:
    member = row.person.member
    at, due = (
        _time_of(row),
        row.override.due or (terms.due and member and member.own_deadline) or terms.due,
    )
    if row.verdict == MISSING:
        return
    if at and due:
        row.is_late, row.late_percent = (
            at.astimezone() > due.astimezone(),
            terms.late_percent(at, due),
        )
    elif row.answer.late and not row.override.due:
        row.is_late, row.late_percent = True, None if terms.late_percent_per_day else 0
    if row.override.score is not None or row.override.is_excused:
        row.late_percent = 0


def _total(person: Person, rows: Sequence[Row], weights: dict[str, float]) -> Total:
    counted = [row for row in rows if not row.override.is_excused and weights[row.problem]]
    if not counted:
        return Total(person, rows, EXCUSED, why=rows[0].override.reason)
    for row in counted:
        if row.verdict == ERROR and row.score is None:
            return Total(person, rows, NEEDS_A_LOOK, why=f"{row.problem}: {row.message}")
        if row.late_percent is None:
            why = "It is marked late, but not by how long; give --received, or an override."
            return Total(person, rows, NEEDS_A_LOOK, why=why)
    if all(row.score is None for row in counted):
        return Total(person, rows, NOTHING, 0)
    earned = sum(
        weights[row.problem] * (row.score or 0) * (1 - (row.late_percent or 0) / 100)
        for row in counted
    )
    return Total(person, rows, GRADED, earned / sum(weights[row.problem] for row in counted))
