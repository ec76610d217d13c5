"""Finding identical and similar work. It never changes a score."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

from judge.classroom.likeness import ALIKE, Shapes, likeness, shapes_of
from judge.classroom.rows import Row
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.system.source import read_source

_NAMED = 5


@dataclass(eq=False)
class HandedInCode:
    """One text, and everybody who handed it in."""

    problem: Problem
    source: Source
    shapes: Shapes
    rows: list[Row] = field(default_factory=list)
    shipped_as: str = ""


class SimilarPair(NamedTuple):
    likeness: float
    one: HandedInCode
    other: HandedInCode
    """The same as `one` for a group of identical files."""


def similar_work(rows: Sequence[Row], problems: Sequence[Problem]) -> list[SimilarPair]:
    """Each work's closest, the most alike first. Each row's `same_as` is filled in."""
    pairs: dict[frozenset[HandedInCode], SimilarPair] = {}
    for problem in problems:
        for works in _by_language(problem, rows):
            for work in (each for each in works if each.rows):
                for pair in _closest(work, works):
                    pairs.setdefault(frozenset([pair.one, pair.other]), pair)
    return sorted(pairs.values(), key=lambda pair: (-pair.likeness, pair.one is not pair.other))


def _closest(work: HandedInCode, works: Sequence[HandedInCode]) -> Iterator[SimilarPair]:
    """A problem's mistakes resemble its reference, so one shipped file is enough to name."""
    scored = (SimilarPair(likeness(work.shapes, each.shapes), work, each) for each in works)
    alike = [pair for pair in scored if pair.likeness >= ALIKE]
    alike.sort(key=lambda pair: (-pair.likeness, pair.other is not work))
    shipped = [pair for pair in alike if pair.other.shipped_as][:1]
    rows = list(chain.from_iterable(pair.other.rows for pair in alike))
    sizes = Counter(map(_author, rows))
    for row in work.rows:
        others = (each.person.label for each in rows if _author(each) != _author(row))
        named = [*(pair.other.shipped_as for pair in shipped), *islice(others, _NAMED)]
        if (more := len(rows) - sizes[_author(row)] - _NAMED) > 0:
            named.append(f"{more} more")
        row.same_as = ", ".join(named)
    apart = [p for p in alike if len({*map(_author, [*work.rows, *p.other.rows])}) > 1]
    yield from (pair for pair in apart if pair.other is work)
    yield from [pair for pair in apart if pair.other is not work and pair.other.rows][:1]
    yield from shipped


def _author(row: Row) -> object:
    return row.person.team or row.person


def _by_language(problem: Problem, rows: Sequence[Row]) -> Iterator[list[HandedInCode]]:
    works = defaultdict[str, list[HandedInCode]](list)

    def add(source: Source, rows: list[Row], shipped_as: str = "") -> None:
        language = language_of(source.path)
        with suppress(RecursionError):  # A file that is nested so deeply is like no other.
            shapes = shapes_of(source, problem.signature)
            works[language.extends or language.name].append(
                HandedInCode(problem, source, shapes, rows, shipped_as)
            )

    for pattern in "reference.py", "brute.py", "accepted/*.py", "mistakes/*.py":
        for path in sorted(problem.folder.glob(pattern)):
            add(read_source(path), [], f"the shipped {path.relative_to(problem.folder).as_posix()}")
    identical: dict[tuple[str, str], tuple[Source, list[Row]]] = {}
    for row in rows:
        if row.problem == problem.slug and (source := row.answer.source):
            key = language_of(source.path).name, source.text
            identical.setdefault(key, (source, []))[1].append(row)
    for source, own in identical.values():
        add(source, own)
    yield from works.values()
