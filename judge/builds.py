"""Builds, kept by content in the user's cache folder.

A build is made in a folder of its own and then renamed into place, so concurrent runs need no lock
and a killed one leaves nothing that could be taken for a build.
"""

import hashlib
import inspect
import json
import os
import shutil
import tempfile
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from judge.disk import cache_folder

MAX_BYTES = 2**30
_IN_USE_S = 600
"""A build that was used this recently may belong to a run in progress, and is never removed."""
_LARGEST_SUMMED_BYTES = 16 * 2**20
_MANIFEST, _DRAFT = "manifest.json", "draft-"


def builds_folder() -> Path:
    return cache_folder("builds")


def cached(inputs: Iterable[str], build: Callable[[Path], None], fallback: Path) -> Path:
    """The folder that `build` fills from these inputs. Without a cache it is put in `fallback`."""
    # How it is built is an input too, so a new release never gets an old one's build.
    recipe = Path(inspect.getfile(build)).read_bytes()
    key = hashlib.sha256(recipe + json.dumps(list(inputs)).encode()).hexdigest()[:32]
    try:
        return _found_or_built(builds_folder() / key, build)
    except OSError:  # It is read-only or full.
        return _found_or_built(fallback / key, build)


def _found_or_built(folder: Path, build: Callable[[Path], None]) -> Path:
    if _is_whole(folder):
        with suppress(OSError):
            os.utime(folder)
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    draft = Path(tempfile.mkdtemp(prefix=_DRAFT, dir=folder.parent))
    try:
        build(draft)
        files = (path for path in draft.rglob("*") if path.is_file())
        listed = {path.relative_to(draft).as_posix(): _stamp(path) for path in files}
        (draft / _MANIFEST).write_text(json.dumps(listed))
        _publish(draft, folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    if folder.parent == builds_folder():
        _trim(folder.parent)
    return folder


def _stamp(path: Path) -> tuple[int, int]:
    """Its size and checksum. A precompiled header is too large to read, so its time must do."""
    status = path.stat()
    is_large = status.st_size > _LARGEST_SUMMED_BYTES
    return status.st_size, status.st_mtime_ns if is_large else zlib.crc32(path.read_bytes())


def _manifest(folder: Path) -> dict[str, tuple[int, int]]:
    try:
        listed = json.loads((folder / _MANIFEST).read_text())
        return {name: (int(size), int(check)) for name, (size, check) in listed.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _is_whole(folder: Path) -> bool:
    """Cleaning tools remove single files from a cache."""
    listed = _manifest(folder)
    try:
        return bool(listed) and all(_stamp(folder / n) == stamp for n, stamp in listed.items())
    except (OSError, ValueError):
        return False


def _publish(draft: Path, folder: Path) -> None:
    if folder.exists() and not _is_whole(folder):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        draft.rename(folder)
    except OSError:
        if not _is_whole(folder):  # Otherwise another run got there first, with the same build.
            raise


def _trim(cache: Path) -> None:
    """Remove abandoned drafts, and the builds used longest ago."""
    with suppress(OSError):  # Another run is trimming too.
        folders = sorted(((path.stat().st_mtime, path) for path in cache.iterdir()), reverse=True)
        total = 0
        for used_at, folder in folders:
            # Windows would not let a draft be renamed or removed while it is being read.
            listed = {} if folder.name.startswith(_DRAFT) else _manifest(folder)
            total += sum(size for size, _ in listed.values())
            if (total > MAX_BYTES or not listed) and time.time() - used_at > _IN_USE_S:
                shutil.rmtree(folder, ignore_errors=True)
