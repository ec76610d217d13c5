"""Filling in a gradebook that was exported from Canvas or Moodle."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from judge.classroom.rows import as_csv
from judge.classroom.students import Student
from judge.model.errors import CannotJudge
from judge.system.disk import read_within
from judge.system.text import decode

NEW_COLUMN = "gridkata"
_MAX_BYTES = 20 * 2**20
_NAMES = "student", "full name", "first name", "firstname", "last name", "lastname", "surname"
_LOGINS = "sis login id", "sis user id", "username", "id number", "email address"
_POINTS = "points possible"


@dataclass(frozen=True)
class Member:
    line: list[str]
    name: str
    id: str
    aliases: frozenset[str]


class Roster:
    def __init__(self, path: Path, column: str | None) -> None:
        self._lines, self._delimiter = _read(path)
        self._titles = [_title(cell) for cell in self._lines[0]]
        self._points = next((line for line in self._lines if _POINTS in map(_title, line)), None)
        members = map(self._member, (line for line in self._lines[1:] if line is not self._points))
        self.members = [member for member in members if member.name]
        if not self.members:
            raise CannotJudge(f"{path} names no student; export the gradebook again")
        self._place = self._column(column)

    def match(self, students: Sequence[Student]) -> dict[int, int]:
        """The place of each student's member. An id decides; a name must fit one pair alone."""
        by_id = {member.id: place for place, member in enumerate(self.members) if member.id}
        by_alias, claims = defaultdict(list), defaultdict(list)
        for place, member in enumerate(self.members):
            for alias in member.aliases:
                by_alias[alias].append(place)
        for number, student in enumerate(students):
            if student.id and by_id:
                fitting = [by_id[student.id]] if student.id in by_id else []
            else:
                fitting = by_alias[_plain(student.name)]
            if len(fitting) == 1:
                claims[fitting[0]].append(number)
        return {numbers[0]: place for place, numbers in claims.items() if len(numbers) == 1}

    @property
    def scale(self) -> str:
        """Which column gets the grades, and out of how many points."""
        return f"{self._lines[0][self._place]}, out of {self._most(self.members[0]) or 100}"

    def _most(self, member: Member) -> str:
        possible = self._points[self._place].strip() if self._points else ""
        return self._cell(member.line, "maximum grade") or possible

    def set_grade(self, member: Member, percent: float) -> None:
        most = self._most(member)
        points = percent * float(most.replace(",", ".") or 100) / 100
        text = f"{points:.2f}".rstrip("0").rstrip(".")
        member.line[self._place] = text.replace(".", ",") if "," in most else text

    def as_csv(self) -> str:
        return as_csv(self._lines, ";" if self._delimiter == ";" else ",")

    def _cell(self, line: list[str], title: str) -> str:
        return line[self._titles.index(title)].strip() if title in self._titles else ""

    def _member(self, line: list[str]) -> Member:
        parts = [part for title in _NAMES if (part := self._cell(line, title))]
        name = " ".join(parts)
        words = parts if len(parts) > 1 else name.split(",") if "," in name else name.rsplit(" ", 1)
        logins = [self._cell(line, title) for title in _LOGINS]
        aliases = [
            name,
            "".join(reversed(words)),
            *logins,
            *(login.split("@")[0] for login in logins),
        ]
        number = re.sub(r"[.,]0+$|\D", "", self._cell(line, "id") or self._cell(line, "identifier"))
        return Member(line, name, number, frozenset(filter(None, map(_plain, aliases))))

    def _column(self, wanted: str | None) -> int:
        """Canvas writes an assignment as "Name (123)", and Moodle as "Assignment: Name (Real)"."""
        title = _title(wanted or ("grade" if "identifier" in self._titles else NEW_COLUMN))
        dressed = re.compile(rf"(?:\w+: )?{re.escape(title)}(?: \(\w+\))?")
        places = [place for place, each in enumerate(self._titles) if dressed.fullmatch(each)]
        if len(places) == 1:
            most = self._points[places[0]] if self._points else ""
            if not re.fullmatch(r"\s*\d*[.,]?\d*\s*", most):
                raise CannotJudge(
                    f"the roster's column {title!r} is {most.strip()}; choose an assignment"
                )
            return places[0]
        if wanted or places:
            listed = ", ".join(self._lines[0][:40])
            raise CannotJudge(f"no one column of the roster is {title!r}; choose from {listed}")
        for line in self._lines:
            line.append(
                NEW_COLUMN if line is self._lines[0] else "100" if line is self._points else ""
            )
        return len(self._titles)


def _read(path: Path) -> tuple[list[list[str]], str]:
    """The lines from the header on, all of one length, and their delimiter."""
    if not path.is_file():  # Opening a pipe could wait for ever.
        raise CannotJudge(f"{path} is not a file; check the roster's path")
    data = read_within(path, _MAX_BYTES, "check the roster's path")
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise CannotJudge(f"{path} is a spreadsheet; export the gradebook as CSV")
    for delimiter in ",;\t":
        try:
            table = csv.reader(io.StringIO(decode(data)), delimiter=delimiter)
            lines = [line for line in table if any(map(str.strip, line))]
        except csv.Error as error:
            raise CannotJudge(f"{path} is not CSV ({error}); export the gradebook again") from error
        for start, header in enumerate(lines[:20]):
            if sum(_title(cell) in (*_NAMES, *_LOGINS, "id", "identifier") for cell in header) >= 2:
                width = max(map(len, lines[start:]))
                return [line + [""] * (width - len(line)) for line in lines[start:]], delimiter
    raise CannotJudge(
        f"{path} has neither Canvas's columns (Student, ID) nor Moodle's (First name, Last name); "
        "export the gradebook with the site in English"
    )


def _title(cell: str) -> str:
    return " ".join(cell.replace('"', "").replace("_", " ").lower().split())


def _plain(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
