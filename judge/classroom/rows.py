"""One row for each student and problem, and the spreadsheet of them."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from judge.classroom.students import Student
from judge.report.screen import printable

COLUMNS = "student_id student problem verdict score mistake language file late same_as message"
_PLAIN_NUMBER = re.compile(r"[-+]?[\d.,]*")


@dataclass
class Row:
    student: Student
    label: str
    problem: str
    verdict: str = ""
    message: str = ""
    file: str = ""
    key: str = ""
    """Where its record is stored. Empty if it has none."""
    score: int | None = None
    mistake: str = ""
    language: str = ""
    likeness: str = ""
    same_as: str = ""


def grades_csv(rows: Iterable[Row]) -> str:
    cells = (
        [
            row.student.id,
            row.label,
            row.problem,
            row.verdict,
            "" if row.score is None else str(row.score),
            row.mistake,
            row.language,
            row.file,
            "yes" if row.student.late else "",
            row.same_as,
            row.message.split("\n")[0],
        ]
        for row in rows
    )
    return as_csv([COLUMNS.split(), *([printable(cell) for cell in line] for line in cells)])


def as_csv(lines: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(map(_never_a_formula, line) for line in lines)
    return text.getvalue()


def _never_a_formula(cell: str) -> str:
    """Also after a semicolon, where the Excel of many countries starts a new cell."""
    if _PLAIN_NUMBER.fullmatch(cell):
        return cell
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@])", r"\1'", cell)
