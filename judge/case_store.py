"""Hidden tests and their answers, kept in the user's cache folder between runs.

A file's name is a digest of all that its content depends on, and it ends with a checksum. So one
that is stale is never opened, and one that is damaged is made again.
"""

import marshal
import shutil
import sys
import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from judge import disk
from judge.catalog.files import content_digest
from judge.catalog.loading import is_shipped
from judge.model.problem import Family, Problem
from judge.model.signature import Case

Solved = tuple[list[Case], list[Any]]

_MOST_SETS = 30
_MAKERS = "cases.py", "case_store.py", "catalog/*.py", "trusted.py", "kit/*.py", "model/*.py"


def store_folder() -> Path:
    return disk.cache_folder("tests")


def load(problem: Problem, family: Family, seed: str) -> Solved | None:
    with suppress(OSError):
        if folder := _folder(problem, seed):
            data = (folder / family.name).read_bytes()
            if len(data) > 4 and data[-4:] == _checksum(family, data[:-4]):
                solved: Solved = marshal.loads(data)
                return solved
    return None


def save(problem: Problem, family: Family, seed: str, solved: Solved) -> None:
    with suppress(OSError):
        if folder := _folder(problem, seed):
            if not folder.is_dir():
                # For its owner alone: on Gradescope, submissions run as another user.
                folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
                _make_room(folder.parent)
                folder.mkdir(exist_ok=True)
            data = marshal.dumps(solved)
            disk.save(folder / family.name, data + _checksum(family, data))


def _folder(problem: Problem, seed: str) -> Path | None:
    """None for a user's own problem, whose cases may depend on anything."""
    return store_folder() / _key(problem, seed) if is_shipped(problem) else None


@lru_cache(maxsize=16)
def _key(problem: Problem, seed: str) -> str:
    terms = sys.version, problem.slug, content_digest(problem.folder), seed
    digest = sha256(ascii(terms).encode())
    for pattern in _MAKERS:
        for path in sorted(Path(__file__).parent.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:32]


def _checksum(family: Family, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(family.name.encode())).to_bytes(4, "big")


def _make_room(folder: Path) -> None:
    for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime)[: 1 - _MOST_SETS]:
        shutil.rmtree(old, ignore_errors=True)
