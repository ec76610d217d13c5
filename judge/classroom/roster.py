"""A gradebook that was exported from Canvas, Moodle, Blackboard or Brightspace."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from judge.classroom.table import Line, Table, as_title, readings
from judge.classroom.times import sites_time
from judge.classroom.wording import as_number
from judge.model.errors import CannotJudge

NEW_COLUMN, EXCUSED = "gridkata", "EX"
_NAMES = "student", "full name", "first name", "firstname", "last name", "lastname", "surname"
_LOGINS = (
    *("sis login id", "sis user id", "username", "id number", "email address", "email"),
    *("orgdefinedid", "student id"),
)
_KNOWN = *_NAMES, *_LOGINS, "id", "identifier", "grade can be changed", "end-of-line indicator"
_POINTS = "points possible"
_UNGRADED = "", "-", "needs grading", "in progress"
_IN_A_TITLE = r" \[total pts: (?:up to )?([\d.,]+) (\w+)\].*| points grade(?: <(.*)>)?"


@dataclass(eq=False)
class Member:
    name: str
    id: str
    """The site's own number for them, where its downloads use that."""
    login: str
    aliases: frozenset[str]
    group: str
    is_a_participant: bool = False
    """Whether they are from Moodle's worksheet, which the rest comes from."""
    has_handed_in: bool = False
    is_a_draft: bool = False
    handed_in_at: datetime | None = None
    own_deadline: datetime | None = None

    @property
    def key(self) -> str:
        return self.id or self.login or self.name


class Roster:
    def __init__(
        self,
        path: Path,
        column: str | None,
        points: float | None = None,
        encoding: str | None = None,
    ) -> None:
        self._table, self._header, self._lines = _read(path, encoding)
        self._titles = list(map(as_title, self._header.cells))
        self._points = next((n for n in self._lines if _POINTS in map(as_title, n.cells)), None)
        self.is_canvas = "id" in self._titles and bool({"student", "lastname"} & {*self._titles})
        self._line_of = {self._member(n): n for n in self._lines if n is not self._points}
        nobody = ("", "Student, Test", "Test Student") if self.is_canvas else ("",)
        self.members = [each for each in self._line_of if each.name not in nobody]
        if not self.members:
            raise CannotJudge(f"{path} names no student; export the gradebook again")
        if "scale" in self._titles and "maximum grade" not in self._titles:
            raise CannotJudge(
                f"{path} is graded on a scale, whose labels no score maps to, and Moodle would "
                "drop a number; set the assignment's grade type to Point and export it again"
            )
        self._default_points = points or 100
        width = len(self._header.cells)
        self._place = self._column(column)
        is_new = len(self._header.cells) > width
        self.lacks_its_points = not (is_new or points or self._most(self.members[0]))
        if not self.points:
            raise CannotJudge(
                f"the roster's column {self.title!r} is out of 0 points, so every grade would be "
                "0; give the assignment its points on the site, and export the gradebook again"
            )
        names = "".join(member.name for member in self.members)
        is_a_guess = not encoding and not self._table.encoding.startswith("utf")
        self.may_be_misread = is_a_guess and not names.isascii()

    @property
    def title(self) -> str:
        return self._header.cells[self._place]

    @property
    def points(self) -> float:
        return float(self._most(self.members[0]).replace(",", ".") or self._default_points)

    def grade_of(self, member: Member) -> str:
        """Empty if there is none yet."""
        grade = self._line_of[member].cell(self._place)
        return "" if grade.lower() in _UNGRADED else grade

    def is_locked(self, member: Member) -> bool:
        return self._cell(self._line_of[member], "grade can be changed").lower() == "no"

    def holds(self, member: Member, percent: float) -> bool:
        """Whether their cell has this grade, however the site has written it since."""
        with suppress(ValueError):
            grade = float(self.grade_of(member).replace(",", "."))
            return abs(grade - percent * self.points / 100) < 0.0051
        return False

    def set_grade(self, member: Member, percent: float) -> None:
        text = as_number(percent * self.points / 100)
        text = text.replace(".", ",") if "," in self._most(member) else text
        self._table.fill(self._line_of[member], self._place, text)

    def excuse(self, member: Member) -> None:
        self._table.fill(self._line_of[member], self._place, EXCUSED)

    def as_bytes(self) -> bytes:
        return self._table.as_bytes()

    def _most(self, member: Member) -> str:
        """As the export writes it, or empty."""
        titled = re.search(r"(?:total pts: (?:up to )?|maxpoints:)([\d.,]+)", as_title(self.title))
        if own := self._cell(self._line_of[member], "maximum grade"):
            return own
        if titled:
            return titled[1]
        return self._points.cell(self._place) if self._points else ""

    def _cell(self, line: Line, title: str) -> str:
        return line.cell(self._titles.index(title)).strip() if title in self._titles else ""

    def _member(self, line: Line) -> Member:
        parts = [part for title in _NAMES if (part := self._cell(line, title))]
        name = " ".join(parts)
        if len(parts) <= 1:
            parts = name.split(",") if "," in name else name.rsplit(" ", 1)
        logins = [login.lstrip("#") for title in _LOGINS if (login := self._cell(line, title))]
        aliases = [name, "".join(reversed(parts)), *logins, *(n.split("@")[0] for n in logins)]
        identifier, login = self._cell(line, "identifier"), logins[0] if logins else ""
        status = self._cell(line, "status")
        modified = self._cell(line, "last modified (submission)")
        return Member(
            name=name or identifier or login,
            id=re.sub(r"[.,]0+$|\D", "", self._cell(line, "id") or identifier),
            login=login,
            aliases=frozenset(filter(None, map(plain, aliases))),
            group=self._cell(line, "group"),
            is_a_participant=bool(identifier),
            has_handed_in=modified not in ("", "-"),
            is_a_draft=status.startswith("Draft"),
            handed_in_at=sites_time(modified),
            own_deadline=_extension(status) or sites_time(self._cell(line, "due date")),
        )

    def _column(self, wanted: str | None) -> int:
        """Canvas writes an assignment as "Name (123)", and Moodle as "Assignment: Name (Real)"."""
        title = as_title(wanted or ("grade" if "identifier" in self._titles else NEW_COLUMN))
        dressed = re.compile(rf"(?:\w+: )?{re.escape(title)}(?: \(\w+\)|{_IN_A_TITLE})?")
        places = [place for place, each in enumerate(self._titles) if dressed.fullmatch(each)]
        if not places and not wanted:  # These two sites can export the one assignment alone.
            places = [n for n, each in enumerate(self._titles) if re.search(_IN_A_TITLE, each)]
            places = [n for n in places if not re.match(r"(weighted )?total \[", self._titles[n])]
        if len(places) == 1:
            self._refuse_unless_in_points(places[0])
            return places[0]
        if wanted or places:
            listed = ", ".join(self._header.cells[:40])
            said = f"no one column of the roster is {title!r}" if wanted else "--column is needed"
            raise CannotJudge(f"{said}; choose from {listed}")
        return self._new_column()

    def _refuse_unless_in_points(self, place: int) -> None:
        title = self._titles[place]
        most = self._points.cell(place) if self._points else ""
        if not re.fullmatch(r"\d*[.,]?\d*", most):
            raise CannotJudge(f"the roster's column {title!r} is {most}; choose an assignment")
        if re.search(r"\((letter|percentage)\)$|\[total pts: [^]]*(?<! score)\]", title):
            raise CannotJudge(
                f"the roster's column {title!r} is not in points; export it as a score"
            )

    def _new_column(self) -> int:
        place, title = max(len(line.cells) for line in [self._header, *self._lines]), NEW_COLUMN
        if self._titles[-1] == "end-of-line indicator":  # Brightspace's, which must stay last.
            place, title = place - 1, f"{NEW_COLUMN} Points Grade"
        self._table.insert(self._header, place, title)
        for line in self._lines:
            self._table.insert(
                line, place, as_number(self._default_points) if line is self._points else ""
            )
        return place


def plain(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _read(path: Path, encoding: str | None) -> tuple[Table, Line, list[Line]]:
    """With its header, and the lines below that which are not blank."""
    for table in readings(path, encoding):
        lines = [line for line in table.lines if any(line.cells)]
        for start, header in enumerate(lines[:20]):
            titles = list(map(as_title, header.cells))
            if sum(map(_KNOWN.__contains__, titles)) >= 2 or {"identifier", "grade"} <= set(titles):
                return table, header, lines[start + 1 :]
    raise CannotJudge(
        f"{path} has neither Canvas's columns (Student, ID) nor those of Moodle, Blackboard or "
        "Brightspace (First name, Last name); export the gradebook with the site in English"
    )


def _extension(status: str) -> datetime | None:
    found = re.search(r"Extension granted until: (.*?\d:\d\d(?:\s[AP]M)?)", status)
    return sites_time(found[1]) if found else None
