"""The cache: builds and hidden tests, each in a folder named by all that it was made from.

An entry is made in a folder of its own and then renamed into place, so concurrent runs need no lock
and a killed one leaves nothing that could be taken for an entry. It lists its files with their
checksums, so one that is damaged is made again.
"""

import hashlib
import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

BUILDS, TESTS = "builds", "tests"
"""They are in separate folders because a submission may run a build, but must not read a test."""

MAX_BYTES, MAX_ENTRIES = 2**30, 2_000
_IN_USE_S = 600
"""An entry that was used this recently may belong to a run in progress, and is never removed."""
_LARGEST_SUMMED_BYTES = 16 * 2**20
_MANIFEST, _DRAFT, _VALUE = "manifest.json", "draft-", "value.json"

Make = Callable[[Path], None]


def cache_folder(part: str = "") -> Path:
    if chosen := os.environ.get("GRIDKATA_CACHE"):
        return Path(chosen).absolute() / part
    from platformdirs import user_cache_path

    return user_cache_path("gridkata") / part


def entry_name(inputs: Iterable[str]) -> str:
    return hashlib.sha256(json.dumps(list(inputs)).encode()).hexdigest()[:32]


def find(entry: Path) -> bool:
    """Whether it is there and whole. Cleaning tools remove single files from a cache."""
    listed = _manifest(entry)
    try:
        is_whole = bool(listed) and all(_stamp(entry / n) == stamp for n, stamp in listed.items())
    except (OSError, ValueError):
        return False
    with suppress(OSError):
        if is_whole:
            os.utime(entry)
    return is_whole


def find_or_make(entry: Path, make: Make) -> Path:
    """`make` fills an empty folder. Raises OSError if the cache is read-only or full."""
    if find(entry):
        return entry
    # For its owner alone: on Gradescope, submissions run as another user.
    entry.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=entry.parent))
    try:
        make(draft)
        files = (path for path in draft.rglob("*") if path.is_file())
        listed = {path.relative_to(draft).as_posix(): _stamp(path) for path in files}
        (draft / _MANIFEST).write_text(json.dumps(listed))
        _publish(draft, entry)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    _trim_once(cache_folder(), int(time.monotonic() // _IN_USE_S))
    return entry


def cached_json(inputs: Iterable[str], work_out: Callable[[], Any]) -> Any:
    """A value about the tests, which is worked out once. Raises OSError as `find_or_make` does."""

    def make(draft: Path) -> None:
        (draft / _VALUE).write_text(json.dumps(work_out()))

    entry = find_or_make(cache_folder(TESTS) / entry_name(inputs), make)
    return json.loads((entry / _VALUE).read_bytes())


def trim(root: Path) -> None:
    """Remove abandoned drafts, and the entries used longest ago."""
    with suppress(OSError):  # Another run is trimming too.
        entries = [path for part in (BUILDS, TESTS) for path in root.glob(f"{part}/*")]
        newest_first = sorted(((path.stat().st_mtime, path) for path in entries), reverse=True)
        total = 0
        for count, (used_at, entry) in enumerate(newest_first, 1):
            # Windows would not let a draft be renamed or removed while it is being read.
            listed = {} if entry.name.startswith(_DRAFT) else _manifest(entry)
            total += sum(size for size, _ in listed.values())
            is_unwanted = total > MAX_BYTES or count > MAX_ENTRIES or not listed
            if is_unwanted and time.time() - used_at > _IN_USE_S:
                shutil.rmtree(entry, ignore_errors=True)


@cache
def _trim_once(root: Path, _period: int) -> None:
    """One run makes dozens of entries, and nothing new could be removed between them."""
    trim(root)


def _stamp(path: Path) -> tuple[int, int]:
    """Its size and checksum. A precompiled header is too large to read, so its time must do."""
    status = path.stat()
    is_large = status.st_size > _LARGEST_SUMMED_BYTES
    return status.st_size, status.st_mtime_ns if is_large else zlib.crc32(path.read_bytes())


def _manifest(entry: Path) -> dict[str, tuple[int, int]]:
    try:
        listed = json.loads((entry / _MANIFEST).read_bytes())
        return {name: (int(size), int(check)) for name, (size, check) in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _publish(draft: Path, entry: Path) -> None:
    if entry.exists() and not find(entry):
        shutil.rmtree(entry, ignore_errors=True)
    try:
        draft.rename(entry)
    except OSError:
        if not find(entry):  # Otherwise another run got there first, with the same content.
            raise
