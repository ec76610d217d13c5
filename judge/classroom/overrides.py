"""The instructor's own decisions, in a file that the judge reads and never changes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from judge.catalog import find_problem
from judge.classroom.people import Person
from judge.classroom.roster import plain
from judge.classroom.table import as_title, readings
from judge.classroom.terms import as_deadline
from judge.model.errors import CannotJudge
from judge.system.disk import save_text

_COLUMNS = "student", "problem", "score", "due", "reason"


@dataclass(frozen=True)
class Override:
    score: float | None = None
    is_excused: bool = False
    due: datetime | None = None
    reason: str = ""

    def then(self, later: "Override") -> "Override":
        grade = later if later.score is not None or later.is_excused else self
        reason = " ".join(filter(None, [self.reason, later.reason]))
        return replace(grade, due=later.due or self.due, reason=reason)

    def __str__(self) -> str:
        said = ["Excused."] * self.is_excused
        said += [f"The score was set to {self.score:g}."] if self.score is not None else []
        said += [f"The deadline was moved to {self.due:%Y-%m-%d %H:%M}."] if self.due else []
        return " ".join([*said, self.reason]).strip()


def read_overrides(
    path: Path, people: Sequence[Person], slugs: Sequence[str], warnings: list[str]
) -> dict[tuple[Person, str], Override]:
    """A row for one problem wins over a row for all, and a later row over an earlier."""
    if not path.exists():
        save_text(path, ",".join(_COLUMNS) + "\r\n", "utf-8-sig")
    found = defaultdict[tuple[Person, str], Override](Override)
    for number, row in sorted(_rows(path), key=lambda each: bool(each[1]["problem"])):
        try:
            override, named = _override(row), _named(row["student"], people)
            slug = find_problem(row["problem"]).slug if row["problem"] else None
            if slug and slug not in slugs:
                raise ValueError(f"{slug} is not in this assignment")
            if not named and (override.score is not None or override.is_excused):
                raise ValueError(f"nobody is {row['student']!r}; use a name or an id in grades.csv")
        except (ValueError, CannotJudge) as error:
            raise CannotJudge(f"row {number} of {path} cannot be used: {error}") from None
        if not named:  # An extension may well come before the work does.
            warnings.append(f"Row {number} of {path} is for {row['student']}, who is not here yet.")
        for person in named:
            for each in [slug] if slug else slugs:
                found[person, each] = found[person, each].then(override)
    return dict(found)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    for table in readings(path):
        lines = [line for line in table.lines if any(line.cells)]
        if not lines:
            return
        for start, header in enumerate(lines[:20]):
            titles = list(map(as_title, header.cells))
            if "student" in titles and not {"score", "due"}.isdisjoint(titles):
                for line in lines[start + 1 :]:
                    row = dict(zip(titles, line.cells, strict=False))
                    yield line.number, {name: row.get(name, "") for name in _COLUMNS}
                return
    raise CannotJudge(f"{path} has lost its header; begin it with {','.join(_COLUMNS)}")


def _override(row: dict[str, str]) -> Override:
    is_excused, score = row["score"].lower() in ("excused", "ex"), None
    if row["score"] and not is_excused:
        try:
            score = float(row["score"].removesuffix("%").replace(",", "."))
        except ValueError:
            score = -1
        if not 0 <= score <= 100:
            raise ValueError(f"the score {row['score']} must be 0 to 100, or excused")
    due = as_deadline(row["due"]) if row["due"] else None
    return Override(score, is_excused, due, row["reason"])


def _named(typed: str, people: Sequence[Person]) -> list[Person]:
    """One person, or all the members of a team."""
    name = plain(typed)
    for fits in (
        lambda person: typed in (person.id, person.label),
        lambda person: (
            name == plain(person.label) or bool(person.member and name in person.member.aliases)
        ),
        lambda person: not person.team and any(name == plain(h.name) for h in person.handins),
    ):
        if len(fitting := list(filter(fits, people)) if name else []) > 1:
            raise ValueError(
                f"{typed} could be {' or '.join(p.label for p in fitting[:3])}; use an id"
            )
        if fitting:
            return fitting
    return [person for person in people if name and name == plain(person.team)]
