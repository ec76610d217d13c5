"""The values that a parameter may take. Each domain gives its bounds, and can list or draw them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, product
from random import Random
from string import ascii_lowercase
from typing import Any

from judge.kit.grids import every_grid
from judge.model.problem import Rule, Span
from judge.model.signature import Case
from judge.model.types import STRING, Type

Values = Callable[[Case], Iterable[Any]]
"""Gives each value that a domain has in an input."""


class Dice:
    """The choices for one random input. It leans to some values, so that the densities vary."""

    def __init__(
        self, rng: Random, longest: int, width: int | None, pinned: dict[Leaf, Any] | None = None
    ) -> None:
        """Only the `width` plainest values are drawn. A `pinned` one is the next of its domain."""
        self.rng, self.pinned = rng, dict(pinned or {})
        self._longest, self._width = longest, width
        self._weights: dict[Leaf, list[int]] = {}

    def length(self, lengths: Numbers, scale: int = 1) -> int:
        if lengths in self.pinned:
            return int(self.pinned.pop(lengths))
        most = max(lengths.low, min(lengths.high, self._longest * scale))
        return self.rng.randint(lengths.low, most)

    def leaves(self, domain: Leaf, count: int, distinct: bool = False) -> list[Any]:
        first = [self.pinned.pop(domain)] if count and domain in self.pinned else []
        width = max(self._width, count) if self._width and distinct else self._width
        values = domain.plainest(width) if width else domain.values
        if distinct:
            drawn = self.rng.sample(values, min(count, len(values)))
            return list(dict.fromkeys(first + drawn))[:count]
        if width and domain not in self._weights:
            self._weights[domain] = self.rng.choices([1, 2, 3], k=len(values))
        return first + self.rng.choices(values, self._weights.get(domain), k=count - len(first))


class Domain(ABC):
    @abstractmethod
    def fits(self, declared: Type) -> bool: ...

    @abstractmethod
    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        """`what` is the statement's name for one value, such as "each item of nums"."""

    @abstractmethod
    def every(self, size: int, width: int) -> Iterator[Any]:
        """Each value with this many letters and numbers, from the `width` plainest of them."""

    @abstractmethod
    def draw(self, dice: Dice) -> Any: ...

    @property
    def lengths(self) -> list[Numbers]:
        """Its own, and not those of its items."""
        return []

    @property
    @abstractmethod
    def parts(self) -> list[Leaf]:
        """Everything in it that has two extremes."""


class Leaf(Domain):
    values: Sequence[Any]

    def plainest(self, width: int) -> Sequence[Any]:
        return self.values[:width]

    def every(self, size: int, width: int) -> Iterator[Any]:
        return iter(self.plainest(width) if size == 1 else ())

    def draw(self, dice: Dice) -> Any:
        return dice.leaves(self, 1)[0]

    @property
    def parts(self) -> list[Leaf]:
        return [self]


class Numbers(Leaf):
    """The integers from `low` to `high`."""

    def __init__(self, low: int, high: int) -> None:
        if type(low) is not int or type(high) is not int or low > high:
            raise TypeError(f"give two integers with the smaller first, not {low!r} and {high!r}")
        self.low, self.high, self.values = low, high, range(low, high + 1)

    def fits(self, declared: Type) -> bool:
        return declared.kind == "int"

    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        return [Span(what, self.low, self.high, values)]

    def plainest(self, width: int) -> Sequence[int]:
        """Those nearest to zero."""
        start = max(self.low, min(-((width - 1) // 2), self.high - width + 1))
        return range(start, min(start + width, self.high + 1))


class OneOf(Leaf):
    """A few letters, numbers or booleans, with the plainest first."""

    def __init__(self, values: Sequence[Any]) -> None:
        if not isinstance(values, Sequence) or not values:
            raise TypeError('give the values as a list or a string, such as [0, 1] or "XO"')
        self.values = list(values)

    def fits(self, declared: Type) -> bool:
        return all(map(declared.holds, self.values))

    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        *others, last = map(str, self.values)
        named = f"{', '.join(others)} or {last}" if others else last
        if self.values == list(ascii_lowercase):
            named = "from a to z"
        allowed = frozenset(self.values)
        return [Rule(f"{what} is {named}", lambda case: allowed.issuperset(values(case)))]


class Text(Domain):
    """The strings of `shortest` to `longest` of these letters."""

    def __init__(self, shortest: int, longest: int, letters: str = ascii_lowercase) -> None:
        self._length, self._letter = Numbers(shortest, longest), OneOf(letters)

    def fits(self, declared: Type) -> bool:
        return declared == STRING

    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        return [
            *self._length.bounds(f"length of {what}", lambda case: map(len, values(case))),
            *self._letter.bounds(f"every letter of {what}", _inside(values)),
        ]

    def every(self, size: int, width: int) -> Iterator[str]:
        if size == 1 and self._length.low == 0:
            yield ""
        if size in self._length.values:
            yield from map("".join, product(self._letter.plainest(2), repeat=size))

    def draw(self, dice: Dice) -> str:
        return "".join(dice.leaves(self._letter, dice.length(self._length)))

    @property
    def lengths(self) -> list[Numbers]:
        return [self._length]

    @property
    def parts(self) -> list[Leaf]:
        return [self._length, self._letter]


class Items(Domain):
    """The lists of `fewest` to `most` items."""

    def __init__(self, item: Domain, fewest: int, most: int, distinct: bool = False) -> None:
        check_domain(item)
        self._item, self._length, self._distinct = item, Numbers(fewest, most), distinct

    def fits(self, declared: Type) -> bool:
        return bool(declared.item and self._item.fits(declared.item))

    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        def has_no_repeat(case: Case) -> bool:
            return all(len(set(map(repr, items))) == len(items) for items in values(case))

        bounds = self._length.bounds(f"length of {what}", lambda case: map(len, values(case)))
        bounds += self._item.bounds(f"each item of {what}", _inside(values))
        if self._distinct:
            bounds.append(Rule(f"no two items of {what} are equal", has_no_repeat))
        return bounds

    def every(self, size: int, width: int) -> Iterator[list[Any]]:
        def going_on(items: list[Any], left: int) -> Iterator[list[Any]]:
            if len(items) + left < self._length.low or len(items) > self._length.high:
                return
            if not left:
                yield items
            for taken in range(1, left + 1):
                for item in self._item.every(taken, 4 if self._distinct else 3):
                    if not (self._distinct and item in items):
                        yield from going_on([*items, item], left - taken)

        if size == 1 and self._length.low == 0:
            yield []
        yield from going_on([], size)

    def draw(self, dice: Dice) -> list[Any]:
        count = dice.length(self._length)
        if isinstance(self._item, Leaf):
            items = dice.leaves(self._item, count, self._distinct)
        elif self._distinct:
            found: dict[str, Any] = {}
            for _ in range(20 * count):  # There may be fewer different ones than were wanted.
                item = self._item.draw(dice)
                found[repr(item)] = item
                if len(found) == count:
                    break
            items = list(found.values())
        else:
            items = [self._item.draw(dice) for _ in range(count)]
        dice.rng.shuffle(items)
        return items

    @property
    def lengths(self) -> list[Numbers]:
        return [self._length]

    @property
    def parts(self) -> list[Leaf]:
        return [self._length, *self._item.parts]


class Grid(Domain):
    """The rectangles whose sides are from `shortest` to `longest`."""

    def __init__(self, cell: Leaf, shortest: int, longest: int) -> None:
        if not isinstance(cell, Leaf):
            raise TypeError("give the cells of a Grid as Numbers(low, high) or OneOf(values)")
        self._cell = cell
        self._rows, self._columns = Numbers(shortest, longest), Numbers(shortest, longest)
        if shortest < 1:
            raise TypeError("a Grid needs a cell, so make its shortest side at least 1")

    def fits(self, declared: Type) -> bool:
        return declared.is_grid and self._cell.fits(declared.leaf)

    def bounds(self, what: str, values: Values) -> list[Rule | Span]:
        rows = _inside(values)
        return [
            *self._rows.bounds(f"rows of {what}", lambda case: map(len, values(case))),
            *self._columns.bounds(f"columns of {what}", lambda case: map(len, rows(case))),
            *self._cell.bounds(f"every cell of {what}", _inside(rows)),
        ]

    def every(self, size: int, width: int) -> Iterator[list[list[Any]]]:
        for columns in range(1, size + 1):
            rows, over = divmod(size, columns)
            if not over and rows in self._rows.values and columns in self._columns.values:
                yield from every_grid(rows, columns, self._cell.plainest(3))

    def draw(self, dice: Dice) -> list[list[Any]]:
        rows, columns = dice.length(self._rows), dice.length(self._columns)
        cells = dice.leaves(self._cell, rows * columns)
        return [cells[start : start + columns] for start in range(0, len(cells), columns)]

    @property
    def lengths(self) -> list[Numbers]:
        return [self._rows, self._columns]

    @property
    def parts(self) -> list[Leaf]:
        return [self._rows, self._columns, self._cell]


def check_domain(domain: object) -> None:
    if not isinstance(domain, Domain):
        raise TypeError(f"{domain!r} is not a domain; use Numbers, OneOf, Text, Items or Grid")


def _inside(values: Values) -> Values:
    return lambda case: chain.from_iterable(values(case))
