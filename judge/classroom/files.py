"""The files in a folder or a zip. Nothing is unpacked to disk, and no link is followed."""

import io
import os
import re
import stat
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from judge.languages import language_at
from judge.model.errors import CannotJudge

MAX_UNPACKED_BYTES, MAX_ENTRIES = 2**30, 100_000
_MOST_WITH_CLUTTER = 2_000_000
MAX_INNER_ZIP_BYTES = 50 * 2**20

_CLUTTER = {
    "__macosx",
    "__pycache__",
    "node_modules",
    "site-packages",
    "venv",
    "thumbs.db",
    "desktop.ini",
}
_ENVIRONMENT_SIGNS = "pyvenv.cfg", "conda-meta"


class Unreadable(Exception):
    """The message says why."""


@dataclass(frozen=True)
class Item:
    parts: tuple[str, ...]
    read: Callable[[int], bytes]
    """Its content, or Unreadable if that is over the given size or cannot be had."""
    is_folder: bool = False


class Listing(NamedTuple):
    items: list[Item]
    clutter: Counter[str]
    """How many files are left out under each name, such as .git or a virtual environment."""
    is_zip: bool


@contextmanager
def open_source(path: Path, skipping: Sequence[Path]) -> Iterator[Listing]:
    if path.is_dir():
        clutter = Counter[str]()
        items = list(_in_folder(path, (), {each.resolve() for each in skipping}, clutter))
        yield Listing(items, +clutter, is_zip=False)
    elif not path.is_file():
        raise CannotJudge(f"there is no folder or zip {path}; check the path")
    elif language_at(path):
        raise CannotJudge(f"{path} is one student's file; give the folder that holds it")
    else:
        with path.open("rb") as file:
            try:
                listing = _in_zip(file, MAX_UNPACKED_BYTES)
            except Unreadable as error:
                raise CannotJudge(
                    f"{path} is refused: {error}; download it again, or give a folder"
                ) from None
            yield listing


def inside(item: Item) -> list[Item]:
    """The files of a zip that a student handed in."""
    inner = _in_zip(io.BytesIO(item.read(MAX_INNER_ZIP_BYTES)), 4 * MAX_INNER_ZIP_BYTES, True)
    return [Item((*item.parts, *each.parts), each.read, each.is_folder) for each in inner.items]


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _CLUTTER


def _in_folder(
    folder: Path, parts: tuple[str, ...], skipping: set[Path], clutter: Counter[str]
) -> Iterator[Item]:
    for path in sorted(folder.iterdir()):
        name = unicodedata.normalize("NFC", os.fsencode(path.name).decode(errors="replace"))
        here = *parts, name
        if path.resolve() in skipping:
            continue
        is_folder = path.is_dir() and not path.is_symlink()
        signs = (os.path.lexists(path / each) for each in _ENVIRONMENT_SIGNS)
        if _is_clutter(path.name) or (is_folder and parts and any(signs)):
            count = sum(len(names) for _, _, names in os.walk(path)) if is_folder else 1
            clutter["/".join(here)] += count
            continue
        yield Item(here, partial(_read_file, path), is_folder)
        if is_folder and len(here) < 20 and os.access(path, os.R_OK | os.X_OK):
            yield from _in_folder(path, here, skipping, clutter)


def _read_file(path: Path, most: int) -> bytes:
    try:
        if not stat.S_ISREG(path.lstat().st_mode):
            raise Unreadable("it is a link or a special file, which is not followed")
        with path.open("rb") as file:
            return _within(file.read(most + 1), most)
    except OSError as error:
        raise Unreadable(str(error.strerror)) from error


def _in_zip(file: io.BufferedIOBase, most_bytes: int, is_a_students: bool = False) -> Listing:
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError) as error:
        raise Unreadable("it is damaged, or is not a zip") from error
    named = {entry: _parts(entry) for entry in archive.infolist()[: _MOST_WITH_CLUTTER + 1]}
    least_depth = 1 if is_a_students else 2  # A student's own folder is never left out.
    environments = {
        parts[:place]
        for parts in named.values()
        for place, part in enumerate(parts)
        if part in _ENVIRONMENT_SIGNS and place >= least_depth
    }
    kept, clutter = dict[zipfile.ZipInfo, tuple[str, ...]](), Counter[str]()
    for entry, parts in named.items():
        starts = (parts[:end] for end in range(1, len(parts) + 1))
        left_out = next((s for s in starts if s in environments or _is_clutter(s[-1])), None)
        if left_out and not _name(entry).endswith("/"):
            clutter["/".join(left_out)] += 1
        elif parts and not left_out:
            kept[entry] = parts
    is_too_many = len(kept) > MAX_ENTRIES or len(named) > _MOST_WITH_CLUTTER
    if is_too_many or sum(entry.file_size for entry in kept) > most_bytes:
        raise Unreadable(f"it holds over {MAX_ENTRIES:,} files or {most_bytes // 2**20:,} MB")
    items = [
        Item(parts, partial(_read_entry, archive, entry), _name(entry).endswith("/"))
        for entry, parts in kept.items()
    ]
    return Listing(items, clutter, is_zip=True)


def _parts(entry: zipfile.ZipInfo) -> tuple[str, ...]:
    name = _name(entry)
    parts = tuple(part for part in name.split("/") if part not in ("", "."))
    if ".." in parts or re.match(r"/|[A-Za-z]:/", name):
        raise Unreadable(f"the path {name} leads out of it")
    return parts


def _name(entry: zipfile.ZipInfo) -> str:
    name = entry.filename
    if not entry.flag_bits & 0x800:  # Many programs write UTF-8 without saying so.
        try:
            name = name.encode("cp437").decode()
        except UnicodeError:
            name = entry.filename
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _read_entry(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Unreadable("it is a link, which is not followed")
    if entry.flag_bits & 1:
        raise Unreadable("it is locked with a password")
    try:
        with archive.open(entry) as file:
            return _within(file.read(most + 1), most)
    except Unreadable:
        raise
    except Exception as error:  # Each method of compression has errors of its own.
        raise Unreadable(f"it is damaged inside its zip ({error})") from error


def _within(data: bytes, most: int) -> bytes:
    if len(data) > most:
        raise Unreadable(f"it is over the limit of {most // 2**20} MB")
    return data
