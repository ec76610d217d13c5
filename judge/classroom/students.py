"""Whose file is whose, by the names that Canvas, Moodle and Blackboard give them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from os.path import commonprefix

from judge.classroom.files import Item

_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)")
_BLACKBOARD = re.compile(r"(?P<name>.+)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?:(?P<name>.*?)_)??(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_\w{5})_"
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
    name: str
    id: str = ""
    late: bool = False
    uploads: list[Upload] = field(default_factory=list)
    attempt: str = ""


def students_of(items: Sequence[Item], slugs: Sequence[str], is_zip: bool) -> list[Student]:
    """Everything at the top level belongs to somebody, so nobody vanishes."""
    items = _unwrapped(items, is_zip)
    attempts = filter(None, (_BLACKBOARD.fullmatch(item.parts[0]) for item in items))
    title = "_".join(commonprefix([attempt["name"].split("_")[:-1] for attempt in attempts]))  # noqa: RUF071
    students: dict[tuple[str, str], Student] = {}
    for item in items:
        found, name, order = _identify(item, title, slugs)
        student = students.setdefault((found.id, found.name), found)
        if found.attempt > student.attempt:
            student.attempt, student.uploads = found.attempt, []
        if found.attempt == student.attempt and not item.is_folder:
            path = "/".join(filter(None, [name, *item.parts[1:]]))
            student.uploads.append(Upload(item, path, order))
    return sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))


def labels(students: Sequence[Student]) -> list[str]:
    """Their names, with an id where two share one."""
    counts = Counter(student.name for student in students)
    return [f"{s.name} ({s.id})" if counts[s.name] > 1 and s.id else s.name for s in students]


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
    return any(pattern.fullmatch(name) for pattern in (_MOODLE, _BLACKBOARD, _CANVAS))


def _identify(item: Item, title: str, slugs: Sequence[str]) -> tuple[Student, str, int]:
    """Its student, what is left of its top-level name, and its order."""
    top, in_folder = item.parts[0], item.is_folder or len(item.parts) > 1
    if hit := _MOODLE.fullmatch(top):
        return Student(hit["name"], hit["id"]), hit["file"], 0
    if hit := _BLACKBOARD.fullmatch(top):
        name = hit["name"].removeprefix(f"{title}_") or top
        file = "receipt.txt" if hit["file"] == ".txt" else hit["file"]
        return Student(name, attempt=hit["attempt"]), file, 0
    if not in_folder and (hit := _CANVAS.fullmatch(top)):
        name, late = hit["name"] or "", bool(hit["late"])
        if name == "LATE":  # Anonymous, so there is no name before it.
            name, late = "", True
        return Student(name or hit["id"], hit["id"], late), hit["file"], int(hit["order"] or 0)
    if in_folder:
        return Student(top), "", 0
    stem = top.rpartition(".")[0] or top
    problems = "|".join(map(re.escape, sorted(slugs, key=len, reverse=True)))
    # One problem's name may begin another's, and the rest of that is no student's name.
    if stem not in slugs:
        stem = re.sub(rf"^(?:{problems})[-_ ]|[-_ ](?:{problems})$", "", stem) or stem
    return Student(stem), top, 0
