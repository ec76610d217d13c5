"""The results as spreadsheets. A new column goes last, so that scripts keep working."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from judge.classroom.fates import Fate
from judge.classroom.rows import Row
from judge.classroom.times import shown
from judge.classroom.totals import Total
from judge.classroom.wording import as_number
from judge.report.screen import printable
from judge.system.disk import save_text

_PLAIN_NUMBER = re.compile(r"[-+]?[\d.,]*")


def write_sheets(folder: Path, totals: Sequence[Total], fates: Sequence[Fate]) -> None:
    _write(folder / "grades.csv", [_of_a_row(row) for total in totals for row in total.rows])
    _write(folder / "totals.csv", list(map(_of_a_total, totals)))
    header = "file", "student", "fate", "why", "count"
    lines = [header, *([*fate[:-1], str(fate.files)] for fate in fates)]
    save_text(folder / "files.csv", as_csv(lines), "utf-8-sig")


def as_csv(lines: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    text = io.StringIO()
    safe = (map(_never_a_formula, map(printable, line)) for line in lines)
    csv.writer(text, delimiter=delimiter).writerows(safe)
    return text.getvalue()


def _write(path: Path, lines: Sequence[Mapping[str, str]]) -> None:
    # Excel takes a file for UTF-8 only if it has a byte order mark.
    save_text(path, as_csv([[*lines[0]], *([*line.values()] for line in lines)]), "utf-8-sig")


def _of_a_row(row: Row) -> dict[str, str]:
    lateness = row.lateness
    penalty = as_number(row.late_percent) if row.late_percent else ""
    return {
        "student_id": row.person.id,
        "student": row.person.label,
        "problem": row.problem,
        "verdict": row.verdict,
        "score": "" if row.score is None else as_number(row.score),
        "mistake": row.mistake,
        "language": row.record.get("language", ""),
        "file": row.answer.path,
        "late": "yes" if lateness.is_late else "",
        "same_as": row.same_as,
        "message": row.message.split("\n")[0],
        "team": row.person.team,
        "late_percent": "unknown" if row.late_percent is None else penalty,
        "override": str(row.override),
        "due": shown(lateness.due) if lateness.due else "",
        "received": shown(lateness.at) if lateness.at else "",
        "time_source": lateness.source,
        "days_late": str(lateness.days or ""),
        "arithmetic": " ".join(row.arithmetic()),
    }


def _of_a_total(total: Total) -> dict[str, str]:
    steps = [f"{r.problem}: {' '.join(r.arithmetic())}" for r in total.rows if r.arithmetic()]
    return {
        "student_id": total.person.id,
        "student": total.person.label,
        "total": total.in_points,
        "out_of": as_number(total.points),
        "status": total.status,
        "gradebook": total.posted,
        "note": total.why,
        "adjust": as_number(total.adjustment) if total.adjustments else "",
        "arithmetic": " ".join([*steps, *map(str, total.adjustments), total.arithmetic()]).strip(),
    }


def _never_a_formula(cell: str) -> str:
    """Also after a semicolon, where the Excel of many countries starts a new cell."""
    if _PLAIN_NUMBER.fullmatch(cell):
        return cell
    return re.sub(r"(^|;)(?=[\s\"]*[-=+@])", r"\1'", cell)
