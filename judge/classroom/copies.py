"""Ranking pairs of similar work. It never changes a score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import nlargest
from typing import NamedTuple

from judge.classroom.likeness import ALIKE, Shapes, likeness, shapes_of
from judge.classroom.rows import Row
from judge.classroom.store import Store
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import read_source

_NAMED = 5


class Work(NamedTuple):
    label: str
    shapes: Shapes
    row: Row | None
    shipped: Source | None = None


class Pair(NamedTuple):
    likeness: float
    row: Row
    other: Work


def similar_pairs(rows: Sequence[Row], problems: Sequence[Problem], store: Store) -> list[Pair]:
    """The most alike first. Each row's `same_as` is filled in."""
    pairs: dict[frozenset[object], Pair] = {}
    for problem in problems:
        for works in _by_language(problem, rows, store):
            for row, shapes in ((each.row, each.shapes) for each in works if each.row):
                others = (each for each in works if not _are_together(row, each.row))
                scored = (Pair(likeness(shapes, each.shapes), row, each) for each in others)
                alike = [pair for pair in scored if pair.likeness >= ALIKE]
                closest = _closest(alike)
                more = sum(bool(each.other.row) for each in alike) - sum(
                    bool(each.other.row) for each in closest
                )
                named = [each.other.label for each in closest] + [f"{more} more"] * (more > 0)
                row.same_as = ", ".join(named)
                for pair in closest:
                    pairs.setdefault(frozenset([row, pair.other.row or pair.other.label]), pair)
    return sorted(pairs.values(), key=lambda pair: -pair.likeness)


def _closest(alike: Sequence[Pair]) -> list[Pair]:
    """A problem's mistakes resemble its reference, so one shipped file is enough to name."""

    def best(count: int, is_shipped: bool) -> list[Pair]:
        own = (each for each in alike if bool(each.other.shipped) is is_shipped)
        return nlargest(count, own, key=lambda each: each.likeness)

    return best(1, is_shipped=True) + best(_NAMED, is_shipped=False)


def _are_together(row: Row, other: Row | None) -> bool:
    return other is row or bool(other and row.person.team and row.person.team == other.person.team)


def _by_language(problem: Problem, rows: Sequence[Row], store: Store) -> Iterator[list[Work]]:
    works = defaultdict[str, list[Work]](list)

    def add(label: str, source: Source, row: Row | None) -> None:
        name = language_of(source.path).name.replace("typescript", "javascript")
        with suppress(RecursionError):  # A file that is nested so deeply is like no other.
            shapes = shapes_of(source, problem.signature)
            works[name].append(Work(label, shapes, row, None if row else source))

    for pattern in "reference.py", "brute.py", "accepted/*.py", "mistakes/*.py":
        for path in sorted(problem.folder.glob(pattern)):
            add(
                f"the shipped {path.relative_to(problem.folder).as_posix()}",
                read_source(path),
                None,
            )
    for row in rows:
        if row.problem == problem.slug and (source := store.source(row.answer.source)):
            add(row.person.label, source, row)
    yield from works.values()
