"""What each benchmark is given, and what it gives back."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Request(NamedTuple):
    scale: float
    """Multiplies the size of every sample."""
    solutions: Sequence[Path]
    """People's published solutions, each in a folder that is named after its problem."""
    failing: Sequence[Path]
    """People's failing attempts, in the same layout."""

    def size(self, usual: int) -> int:
        return max(1, round(usual * self.scale))

    def sample(self, population: Iterable[T], usual: int) -> list[T]:
        """The same population always gives the same sample."""
        members = list(population)
        return Random(0).sample(members, min(self.size(usual), len(members)))


class Table(NamedTuple):
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]

    def markdown(self) -> str:
        lines = [self.headings, ["---"] * len(self.headings), *self.rows]
        return "".join(f"| {' | '.join(map(str, cells))} |\n" for cells in lines)


def share(hits: Iterable[object]) -> str:
    """How many of them are true, as in "3 of 4"."""
    truths = [bool(each) for each in hits]
    return f"{sum(truths)} of {len(truths)}"


def log(*words: object) -> None:
    """A detail behind a figure, for the person who runs the command."""
    print(*words, file=sys.stderr, flush=True)
