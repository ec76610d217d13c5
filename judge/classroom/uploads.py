"""A student's uploads as one set of files, with zips opened and a clone of gridkata left out."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from judge.classroom.files import Unreadable, inside
from judge.classroom.students import Upload

_RESUBMITTED = re.compile(r"(?:-(1?\d)| ?\((\d{1,3})\))(?=\.\w+$)")
_OUR_FOLDERS = "benchmarks", "docs", "judge", "problems", "tests"
_OUR_FILES = "noxfile.py", "pyproject.toml"


def opened(uploads: Sequence[Upload], troubles: list[str]) -> list[Upload]:
    files = list(_unzipped(uploads, troubles))
    sign = "judge/__init__.py"
    clones = [
        each.path.removesuffix(sign) for each in files if f"/{each.path}".endswith(f"/{sign}")
    ]
    ours = tuple(f"{clone}{folder}/" for clone in clones for folder in _OUR_FOLDERS)
    ours += tuple(clone + name for clone in clones for name in _OUR_FILES)
    return [each for each in files if not each.path.startswith(ours)]


def original_name(upload: Upload) -> str:
    """Canvas adds -1 to a name that is handed in again, and a browser adds (1)."""
    return _RESUBMITTED.sub("", upload.path) if upload.order or "(" in upload.path else upload.path


def version(upload: Upload) -> tuple[int, int]:
    suffix = _RESUBMITTED.search(upload.path)
    return upload.order, int(suffix[1] or suffix[2]) if suffix else 0


def _unzipped(uploads: Sequence[Upload], troubles: list[str], depth: int = 2) -> Iterator[Upload]:
    zips = [each for each in uploads if PurePosixPath(each.path).suffix.lower() == ".zip" and depth]
    newest = {original_name(each): each for each in sorted(zips, key=version)}
    yield from (each for each in uploads if each not in zips)
    for upload in newest.values():
        try:
            items = [item for item in inside(upload.item) if not item.is_folder]
        except Unreadable as error:
            troubles.append(f"{upload.path} is refused: {error}.")
            continue
        skip = len(upload.item.parts)
        within = [Upload(item, "/".join([upload.path, *item.parts[skip:]])) for item in items]
        inner_zips = sum(each.path.lower().endswith(".zip") for each in within)
        yield from _unzipped(within, troubles, depth - 1 if inner_zips <= 3 else 0)
