"""The shipped problems' hidden tests and their answers, kept in the cache between runs."""

import marshal
import os
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from judge.catalog.files import content_digest
from judge.catalog.loading import is_shipped
from judge.model.problem import Family, Problem
from judge.model.signature import Case
from judge.system import cache
from judge.system.places import PACKAGE

Solved = tuple[list[Case], list[Any], list[tuple[Any, ...]]]
"""A test's inputs, their answers and its parts."""

_PACKAGES_THAT_MAKE_TESTS = "catalog", "kit", "model"
_FILE = "solved"


def load(problem: Problem, family: Family, seed: str) -> Solved | None:
    """A user's own problem is never kept, since its cases may depend on anything."""
    with suppress(OSError):
        if is_shipped(problem) and cache.find(entry := _entry(problem, family, seed)):
            solved: Solved = marshal.loads((entry / _FILE).read_bytes())
            return solved
    return None


def save(problem: Problem, family: Family, seed: str, solved: Solved) -> None:
    def make(draft: Path) -> None:
        (draft / _FILE).write_bytes(marshal.dumps(solved))

    with suppress(OSError):
        if is_shipped(problem):
            cache.find_or_make(_entry(problem, family, seed), make)


def _entry(problem: Problem, family: Family, seed: str) -> Path:
    inputs = digest_of_the_tests(problem), problem.slug, family.name, seed
    return cache.cache_folder(cache.TESTS) / cache.entry_name(inputs)


@lru_cache(maxsize=16)
def digest_of_the_tests(problem: Problem) -> str:
    """Any change to the judge's own code changes a file's time, which is quicker to read."""
    files = (
        file for package in _PACKAGES_THAT_MAKE_TESTS for file in os.scandir(PACKAGE / package)
    )
    stamps = sorted(f"{file.path} {file.stat().st_mtime_ns}" for file in files if file.is_file())
    return cache.entry_name([sys.version, content_digest(problem.folder), *stamps])
