"""Reading a student's uploads once, with zips opened and a clone of gridkata left out."""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.classroom.files import Item, Unreadable, inside
from judge.languages import is_header, language_at
from judge.system.source import most_bytes, text_in

MOST_SOURCE_FILES = 200
PAPERWORK = re.compile(
    r"(?i)(^|/)(readme[^/]*|licen[cs]e[^/]*|receipt\.txt|makefile|go\.mod|package(-lock)?\.json"
    r"|requirements\.txt|handout\.json|statements/[^/]*\.md|[^/]*\.(cases|class|csproj|iml|pyc|sln))$"
)
_RESUBMITTED = re.compile(r"(?:-(1?\d)| ?\((\d{1,3})\))(?=\.\w+$)")
_OURS = "benchmarks/", "docs/", "judge/", "problems/", "tests/", "noxfile.py", "pyproject.toml"
_MOST_NOISE = 0.05
"""The share of control and unassigned characters. Random bytes have over a tenth."""


@dataclass(frozen=True)
class File:
    """One that was handed in. What is known of it never changes."""

    name: str
    """Its path in the download, or that of the student's zip which holds it."""
    path: str
    """As the student named it."""
    order: int = 0
    digest: str = ""
    """Of its text, if it may be code and could be read."""
    trouble: str = ""
    is_an_older_zip: bool = False
    text: str | None = field(default=None, compare=False, repr=False)

    @property
    def original_path(self) -> str:
        """Canvas adds -1 to a name that is handed in again, and a browser adds (1)."""
        return _RESUBMITTED.sub("", self.path) if self.order or "(" in self.path else self.path

    @property
    def version(self) -> tuple[int, int]:
        suffix = _RESUBMITTED.search(self.path)
        return self.order, int(suffix[1] or suffix[2]) if suffix else 0

    @property
    def may_be_code(self) -> bool:
        path = PurePosixPath(self.path)
        is_text = path.suffix.lower() == ".txt" and not PAPERWORK.search(self.path)
        return bool(language_at(path)) or is_header(path) or is_text

    def with_text(self, text: str) -> "File":
        return replace(self, digest=digest_of(text), text=text)


class Upload(NamedTuple):
    file: File
    item: Item


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def upload_of(item: Item, path: str | None = None, order: int = 0) -> Upload:
    name = "/".join(item.parts)
    return Upload(File(name, path or name, order), item)


def read_uploads(uploads: Sequence[Upload], clutter: Counter[str]) -> tuple[File, ...]:
    """The files of gridkata itself are added to `clutter`."""
    every, sign = list(_unzipped(uploads)), "judge/__init__.py"
    paths = (each.file.path for each in every)
    clones = [path.removesuffix(sign) for path in paths if f"/{path}".endswith(f"/{sign}")]
    ours, theirs = [clone + name for clone in clones for name in _OURS], []
    for upload in every:
        file = upload.file
        part = next(filter(file.path.startswith, ours), None)
        if part is None:
            theirs.append(upload)
        elif file.name.endswith(file.path):  # A zip counts as one file, whatever it holds.
            clutter[file.name.removesuffix(file.path) + part] += 1
    if sum(each.file.may_be_code for each in theirs) > MOST_SOURCE_FILES:
        return tuple(each.file for each in theirs)
    return tuple(_read(each) if each.file.may_be_code else each.file for each in theirs)


def _read(upload: Upload) -> File:
    file, path = upload.file, PurePosixPath(upload.file.path)
    try:
        text = text_in(path, upload.item.read(most_bytes(path)))
    except (Unreadable, ValueError) as error:
        return replace(file, trouble=f"{file.path} cannot be read: {error}.")
    noise = sum(
        count
        for character, count in Counter(text).items()
        if unicodedata.category(character).startswith("C") and not character.isspace()
    )
    if noise > _MOST_NOISE * len(text):
        return replace(file, trouble=f"{file.path} cannot be read: it is not text.")
    return file.with_text(text)


def _unzipped(uploads: Sequence[Upload], depth: int = 2) -> Iterator[Upload]:
    zips = [each for each in uploads if depth and each.file.path.lower().endswith(".zip")]
    in_order = sorted(zips, key=lambda each: each.file.version)
    newest = {each.file.original_path: each for each in in_order}
    yield from (each for each in uploads if each not in zips)
    for upload in zips:
        file, item = upload
        if newest[file.original_path] is not upload:
            yield Upload(replace(file, is_an_older_zip=True), item)
            continue
        try:
            items = [each for each in inside(item) if not each.is_folder]
            if not items:
                raise Unreadable("it is empty")
        except Unreadable as error:
            yield Upload(replace(file, trouble=f"{file.path} is refused: {error}."), item)
            continue
        within = [
            Upload(File(file.name, "/".join([file.path, *each.parts[len(item.parts) :]])), each)
            for each in items
        ]
        inner_zips = sum(each.file.path.lower().endswith(".zip") for each in within)
        yield from _unzipped(within, depth - 1 if inner_zips <= 3 else 0)
