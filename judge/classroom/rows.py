"""One row for each student and problem, and the spreadsheet of them."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from judge.classroom.choosing import ERROR, MISSING
from judge.classroom.handins import Answer
from judge.classroom.overrides import Override
from judge.classroom.people import Person
from judge.classroom.roster import as_number
from judge.report.screen import printable

COLUMNS = (
    "student_id student problem verdict score mistake language file late same_as message "
    "team late_percent override"
)
_PLAIN_NUMBER = re.compile(r"[-+]?[\d.,]*")


@dataclass(eq=False)
class Row:
    person: Person
    problem: str
    answer: Answer
    override: Override
    verdict: str = ""
    message: str = ""
    key: str = ""
    """Where its record is stored. Empty if it has none."""
    judged_score: int | None = None
    mistake: str = ""
    language: str = ""
    same_as: str = ""
    is_late: bool = False
    late_percent: float | None = 0
    """None if it is late by an unknown time."""

    @property
    def score(self) -> float | None:
        """Before any penalty."""
        if self.override.is_excused:
            return None
        return self.judged_score if self.override.score is None else self.override.score


def rows_of(
    people: Sequence[Person], slugs: Sequence[str], overrides: Mapping[tuple[Person, str], Override]
) -> list[Row]:
    rows = []
    for person, slug in product(people, slugs):
        absent = Answer(
            verdict=MISSING, message="On the roster, but no submission is clearly theirs."
        )
        absent = Answer(verdict=ERROR, message=person.doubt) if person.doubt else absent
        answers = [handin.answers[slug] for handin in person.handins] or [absent]
        answer = max(answers, key=lambda each: (each.verdict != MISSING, each.run, bool(each.file)))
        # Code that is sent again is as early as its first copy.
        copies = [each for each in answers if each.work and each.work == answer.work]
        answer = min(copies, key=lambda each: each.run, default=answer)
        row = Row(person, slug, answer, overrides.get((person, slug), Override()))
        row.verdict, row.message, row.judged_score = answer.verdict, answer.message, answer.score
        rows.append(row)
    return rows


def grades_csv(rows: Iterable[Row]) -> str:
    cells = (
        [
            row.person.id,
            row.person.label,
            row.problem,
            row.verdict,
            "" if row.score is None else as_number(row.score),
            row.mistake,
            row.language,
            row.answer.file,
            "yes" if row.is_late else "",
            row.same_as,
            row.message.split("\n")[0],
            row.person.team,
            "unknown"
            if row.late_percent is None
            else as_number(row.late_percent) * bool(row.late_percent),
            str(row.override),
        ]
        for row in rows
    )
    return as_csv([COLUMNS.split(), *cells])


def as_csv(lines: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_never_a_formula, map(printable, line)) for line in lines)
    return text.getvalue()


def _never_a_formula(cell: str) -> str:
    """Also after a semicolon, where the Excel of many countries starts a new cell."""
    if _PLAIN_NUMBER.fullmatch(cell):
        return cell
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@])", r"\1'", cell)
