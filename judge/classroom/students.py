"""Whose file is whose, by the names that each course site gives its downloads."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from os.path import commonprefix

from judge.classroom.files import Item

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
_BLACKBOARD = re.compile(r"(?P<name>.+)_attempt_(?P<at>\d{4}(?:-\d\d){5})_?(?P<file>.*)")
_BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- "
    r"(?P<at>\w{3,9}\.? \d\d?, \d{4} \d\d?:?\d\d(?:\s[AP]M)?)(?: - (?P<file>.*))?"
)
_CANVAS_AFTER_A_NAME = re.compile(
    r"(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_\w{5})_"
    r"(?:(?P<order>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)


@dataclass(frozen=True)
class Upload:
    item: Item
    path: str
    """As the student named it."""
    order: int = 0
    """Greater for a later upload, where that is known."""


@dataclass
class Student:
    """Or a team, which only a roster can tell."""

    name: str
    id: str = ""
    site: str = ""
    late: bool = False
    at: datetime | None = None
    """When the last attempt was handed in, on a site that says."""
    uploads: list[Upload] = field(default_factory=list)
    earlier: list[Upload] = field(default_factory=list)
    """Those of the attempts before the last."""


def students_of(
    items: Sequence[Item], slugs: Sequence[str], is_zip: bool, known_ids: Collection[str] = ()
) -> list[Student]:
    """Everything at the top level belongs to somebody, so nobody vanishes."""
    items = _unwrapped(items, is_zip)
    if any(_BRIGHTSPACE.fullmatch(item.parts[0]) for item in items):
        items = [item for item in items if item.parts != ("index.html",)]
    attempts = filter(None, (_BLACKBOARD.fullmatch(item.parts[0]) for item in items))
    title = "_".join(commonprefix([attempt["name"].split("_")[:-1] for attempt in attempts]))  # noqa: RUF071
    students: dict[tuple[str, str], Student] = {}
    for item in items:
        found, name, order = _identify(item, title, slugs, known_ids)
        student = students.setdefault((found.id, found.name.casefold()), found)
        student.late |= found.late
        if found.at and student.at and found.at > student.at:
            student.earlier += student.uploads
            student.at, student.uploads = found.at, []
        if not item.is_folder:
            upload = Upload(item, "/".join(filter(None, [name, *item.parts[1:]])), order)
            is_earlier = found.at and student.at and found.at < student.at
            (student.earlier if is_earlier else student.uploads).append(upload)
    return sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))


def _unwrapped(items: Sequence[Item], is_zip: bool) -> Sequence[Item]:
    """Zipping a folder, or unzipping a download, puts one more folder around everything."""
    tops = {item.parts[0] for item in items}
    inner = [replace(item, parts=item.parts[1:]) for item in items if item.parts[1:]]
    if len(tops) != 1 or not inner or _is_downloaded(*tops):
        return items
    if is_zip or any(_is_downloaded(item.parts[0]) for item in inner):
        return _unwrapped(inner, is_zip=False)
    return items


def _is_downloaded(name: str) -> bool:
    patterns = _MOODLE, _BLACKBOARD, _BRIGHTSPACE
    return any(pattern.fullmatch(name) for pattern in patterns) or bool(_as_canvas(name, ()))


def _identify(
    item: Item, title: str, slugs: Sequence[str], known_ids: Collection[str]
) -> tuple[Student, str, int]:
    """Its student, what is left of its top-level name, and its order."""
    top, in_folder = item.parts[0], item.is_folder or len(item.parts) > 1
    if hit := _MOODLE.fullmatch(top):
        return Student(hit["name"], hit["id"], MOODLE), hit["file"], 0
    if (hit := _BLACKBOARD.fullmatch(top)) and (at := _time(hit["at"], "%Y-%m-%d-%H-%M-%S")):
        name = hit["name"].removeprefix(f"{title}_") or top
        file = "receipt.txt" if hit["file"] == ".txt" else hit["file"]
        return Student(name, site=BLACKBOARD, at=at), file, 0
    if (hit := _BRIGHTSPACE.fullmatch(top)) and (at := _brightspaces_time(hit["at"])):
        return Student(hit["name"], hit["id"], BRIGHTSPACE, at=at), hit["file"] or "", 0
    if not in_folder and (hit := _as_canvas(top, known_ids)):
        name = top[: hit.start()].removesuffix("_") or hit["id"]
        student = Student(name, hit["id"], CANVAS, late=bool(hit["late"]))
        return student, hit["file"], int(hit["order"] or 0)
    if in_folder:
        return Student(top), "", 0
    stem = top.removesuffix(".txt").rpartition(".")[0] or top.rpartition(".")[0] or top
    spellings = ("[-_ ]?".join(map(re.escape, slug.split("_"))) for slug in slugs)
    problems = "|".join(sorted(spellings, key=len, reverse=True))
    # One problem's name may begin another's, and the rest of that is no student's name.
    if not re.fullmatch(f"(?i){problems}", stem):
        stem = re.sub(rf"(?i)^(?:{problems})[-_ ]|[-_ ](?:{problems})$", "", stem) or stem
    return Student(stem), top, 0


def _as_canvas(name: str, known_ids: Collection[str]) -> re.Match[str] | None:
    """A team's name may end in a number, and a file's may begin with one."""
    starts = [0, *(each.end() for each in re.finditer("_", name))]
    hits = [hit for start in starts if (hit := _CANVAS_AFTER_A_NAME.fullmatch(name, start))]

    def rank(hit: re.Match[str]) -> tuple[bool, bool]:
        """A site's own numbers are longer than a team's."""
        return bool(hit["late"]), len(hit["id"]) > 2 and len(hit["order"] or "000") > 2

    known = [hit for hit in hits if hit["id"] in known_ids]
    return max(known or hits, key=rank, default=None)


def _brightspaces_time(text: str) -> datetime | None:
    """Its times have no colon, so 115 is read from the right."""
    text = re.sub(r":?(\d\d)(\s[AP]M)?$", r":\1\2", text.replace(".", "").replace("Sept ", "Sep "))
    forms = (f"{month} %d, %Y {clock}" for month in ("%b", "%B") for clock in ("%I:%M %p", "%H:%M"))
    return next(filter(None, (_time(" ".join(text.split()), form) for form in forms)), None)


def _time(text: str, form: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(text, form)
    return None
