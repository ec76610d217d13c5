"""The instructor's own decisions, in a file that the judge reads and never changes."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from difflib import get_close_matches
from itertools import product
from pathlib import Path
from typing import NamedTuple, TypeVar

from judge.catalog import find_problem
from judge.classroom.assignment import Assignment
from judge.classroom.people import Person
from judge.classroom.roster import plain
from judge.classroom.table import Line, as_title, readings
from judge.classroom.times import as_arrival, as_deadline, shown
from judge.classroom.wording import as_number
from judge.model.errors import CannotJudge
from judge.system.disk import save_text

COLUMNS = "student", "problem", "score", "due", "reason", "received", "adjust"
Value = TypeVar("Value")


@dataclass(frozen=True)
class Override:
    score: float | None = None
    is_excused: bool = False
    due: datetime | None = None
    received: datetime | None = None
    reason: str = ""

    @property
    def sets_the_grade(self) -> bool:
        return self.score is not None or self.is_excused

    def then(self, later: "Override") -> "Override":
        return replace(
            later if later.sets_the_grade else self,
            due=later.due or self.due,
            received=later.received or self.received,
            reason=" ".join(filter(None, [self.reason, later.reason])),
        )

    def __str__(self) -> str:
        said = [
            "Excused." if self.is_excused else "",
            f"The score was set to {self.score:g}." if self.score is not None else "",
            f"The deadline was moved to {shown(self.due)}." if self.due else "",
            f"It counts as received at {shown(self.received)}." if self.received else "",
            self.reason,
        ]
        return " ".join(filter(None, said))


class Adjustment(NamedTuple):
    points: float
    reason: str

    def __str__(self) -> str:
        change = "raised" if self.points >= 0 else "lowered"
        return f"The total was {change} by {as_number(abs(self.points))}. {self.reason}".strip()


@dataclass
class Decisions:
    columns: Sequence[str] = COLUMNS
    delimiter: str = ","
    """Both as the file has them, so that a row which is suggested fits it."""
    overrides: dict[tuple[Person, str], Override] = field(default_factory=dict)
    adjustments: dict[Person, list[Adjustment]] = field(default_factory=lambda: defaultdict(list))
    warnings: list[str] = field(default_factory=list)


class _Refused(Exception):
    """Its arguments are the column, and what is wrong there."""


def read_overrides(path: Path, people: Sequence[Person], assignment: Assignment) -> Decisions:
    """A row for one problem wins over a row for all, and a later row over an earlier."""
    if not path.exists():
        save_text(path, ",".join(COLUMNS) + "\r\n", "utf-8-sig")
    decisions, rows = Decisions(), []
    for place, line in enumerate(_lines(path, decisions)):
        try:
            if place == 0:
                decisions.columns = _columns(line.cells)
            else:
                rows.append(_decision(line, decisions, people, assignment))
        except _Refused as refusal:
            column, why = refusal.args
            raise CannotJudge(
                f"row {line.number} of {path} cannot be used: in column {column}, {why}"
            ) from None
    for named, slug, override in sorted(rows, key=lambda row: bool(row[1])):
        slugs = [slug] if slug else [problem.slug for problem in assignment.problems]
        for key in product(named, slugs):
            decisions.overrides[key] = decisions.overrides.get(key, Override()).then(override)
    return decisions


def _lines(path: Path, decisions: Decisions) -> Iterator[Line]:
    """The header, and then the rows that are not blank."""
    for table in readings(path):
        lines = [line for line in table.lines if any(line.cells)]
        starts = [n for n, line in enumerate(lines[:20]) if "student" in map(as_title, line.cells)]
        # A title may stand above the header, and a decision may not.
        if starts and all(sum(map(bool, line.cells)) == 1 for line in lines[: starts[0]]):
            decisions.delimiter = table.delimiter
            yield from lines[starts[0] :]
            return
        if not lines:
            return
    raise CannotJudge(
        f"row 1 of {path} is no header with the column student; begin it with {','.join(COLUMNS)}"
    )


def _columns(cells: Sequence[str]) -> list[str]:
    titles = list(map(as_title, cells))
    for place, title in enumerate(titles):
        if title and title not in COLUMNS:
            close = [each for each in COLUMNS if each in title]
            close += get_close_matches(title, COLUMNS, cutoff=0.75)
            cure = f"did you mean {close[0]}?" if close else f"choose from {', '.join(COLUMNS)}"
            raise _Refused(place + 1, f"{cells[place]!r} is not a known title; {cure}")
        if title and title in titles[:place]:
            raise _Refused(place + 1, f"{title} stands a second time; remove one")
    return titles


def _decision(
    line: Line, decisions: Decisions, people: Sequence[Person], assignment: Assignment
) -> tuple[list[Person], str | None, Override]:
    cells = _by_column(line.cells, decisions.columns)

    def read(column: str, convert: Callable[[str], Value]) -> Value | None:
        try:
            return convert(cells[column]) if cells[column] else None
        except (ValueError, CannotJudge) as error:
            raise _Refused(f"{decisions.columns.index(column) + 1} ({column})", error) from None

    named = read("student", lambda typed: _named(typed, people))
    slug = read("problem", lambda typed: _slug(typed, assignment))
    is_excused = cells["score"].lower() in ("excused", "ex")
    score = None if is_excused else read("score", _score)
    due, received = read("due", as_deadline), read("received", as_arrival)
    points, reason = read("adjust", _number), read("reason", _reason) or ""
    override = Override(score, is_excused, due, received)
    if named is None:
        raise _Refused("student", "there is no name; give a name or an id from totals.csv")
    if override == Override() and points is None:
        raise _Refused(
            "score, due, received or adjust", "a value is needed; the row changes nothing"
        )
    if not named and (override != Override(due=due) or points is not None):
        why = f"nobody is {cells['student']!r}; use a name or an id from totals.csv"
        raise _Refused("student", why)

    where = f"Row {line.number} of overrides.csv"
    if not named:  # An extension may well come before the work does.
        decisions.warnings.append(f"{where} is for {cells['student']}, who is not here yet.")
    if (due or received) and not assignment.late_percent_per_day:
        decisions.warnings.append(f"{where} gives a time, but the assignment has no late penalty.")
    if points is not None:
        for person in named:
            decisions.adjustments[person].append(Adjustment(points, reason))
        if override == Override():
            return [], slug, override
    return named, slug, replace(override, reason=reason)


def _by_column(cells: Sequence[str], columns: Sequence[str]) -> dict[str, str]:
    for place, cell in enumerate(cells):
        if cell and (place >= len(columns) or not columns[place]):
            why = f"{cell!r} stands under no title; if it is part of a reason, put that in quotes"
            raise _Refused(place + 1, why)
    return dict.fromkeys(COLUMNS, "") | dict(zip(columns, cells, strict=False))


def _slug(typed: str, assignment: Assignment) -> str:
    slug = find_problem(typed).slug
    if slug not in [each.slug for each in assignment.problems]:
        raise ValueError(f"{slug} is not in this assignment")
    return slug


def _score(typed: str) -> float:
    try:
        score = _number(typed.removesuffix("%"))
    except ValueError:
        score = math.nan
    if not 0 <= score <= 100:
        raise ValueError(f"the score {typed} must be 0 to 100, or excused")
    return score


def _number(typed: str) -> float:
    with suppress(ValueError):
        number = float(typed.replace("\N{MINUS SIGN}", "-").replace(",", "."))
        if math.isfinite(number):
            return number
    raise ValueError(f"{typed} is not a number of points; write it like -1.5")


def _reason(typed: str) -> str:
    if re.fullmatch(r"[-+.]?\d[-\d:./T %]*", typed):
        raise ValueError(f"{typed} looks like a value for another column; move it, or add words")
    return typed


def _named(typed: str, people: Sequence[Person]) -> list[Person]:
    """One person, or all the members of a team."""
    name = plain(typed)
    if not name:
        return []
    fitting = (
        [p for p in people if typed == p.label or typed.removesuffix(".0") == p.id]
        or [p for p in people if name == plain(p.label) or (p.member and name in p.member.aliases)]
        or [p for p in people if not p.team and any(name == plain(h.name) for h in p.handins)]
    )
    if len(fitting) > 1:
        raise ValueError(f"{typed} could be {' or '.join(p.label for p in fitting[:3])}; use an id")
    return fitting or [person for person in people if name == plain(person.team)]
