"""The types that every language has. A value of one is plain JSON data."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal

KNOWN_TYPES = "the types are INT, BOOL, CHAR, STRING, CELL and list_of any of them"

_PYTHON_TYPES: dict[str, Any] = {
    "int": int,
    "bool": bool,
    "char": str,
    "string": str,
    "list": list,
    "void": type(None),
}
_LEAST_INT, _MOST_INT = -(2**31), 2**31 - 1


@dataclass(frozen=True)
class Type:
    kind: Literal["int", "bool", "char", "string", "list", "void"]
    item: Type | None = None
    is_cell: bool = False
    """Whether it is a row and a column, which people also write as a tuple or a pair."""
    is_board: bool = field(default=False, compare=False)
    """Whether its strings are the rows of a board. Only the report treats it differently."""

    def __post_init__(self) -> None:
        if self.kind not in _PYTHON_TYPES:
            check_type(self.kind)
        if self.kind == "list":
            check_type(self.item)

    def holds(self, value: Any) -> bool:
        """Whether JSON data has exactly this type."""
        if type(value) is not _PYTHON_TYPES[self.kind]:
            return False
        if self.is_cell and len(value) != 2:
            return False
        if self.item and self.item.kind in ("int", "bool", "string"):  # Spares a call for each.
            return set(map(type, value)) <= {_PYTHON_TYPES[self.item.kind]}
        if self.item:
            return all(map(self.item.holds, value))
        return self.kind != "char" or len(value) == 1

    def objection(self, value: Any) -> str | None:
        """Why some language could not hold the value as this type. It follows the value's name."""
        if not self.holds(value):
            return f"must be {self.in_words()}"
        leaves = list(self.leaves(value))
        if self.leaf == INT and leaves:
            for number in min(leaves), max(leaves):
                if not _LEAST_INT <= number <= _MOST_INT:
                    return f"holds {number:,}, which does not fit in 32 bits"
        if self.leaf in (CHAR, STRING) and not (text := "".join(leaves)).isascii():
            return (
                f"holds {next(each for each in text if not each.isascii())!r}, which is not ASCII"
            )
        return None

    def resembles(self, value: Any) -> bool:
        """Whether it is a number, a text or a list, as this type is. True is a number."""
        is_number = self.kind in ("int", "bool")
        return isinstance(value, int | float if is_number else _PYTHON_TYPES[self.kind])

    @property
    def leaf(self) -> Type:
        """What its innermost lists hold."""
        return self.item.leaf if self.item else self

    def leaves(self, value: Any) -> Iterator[Any]:
        level, declared = iter([value]), self
        while declared.item:
            level, declared = chain.from_iterable(level), declared.item
        return level

    def with_leaves(self, value: Any, change: Callable[[Any], Any]) -> Any:
        return (
            [self.item.with_leaves(each, change) for each in value] if self.item else change(value)
        )

    @property
    def is_grid(self) -> bool:
        """Whether it is rows of letters or numbers. The rows may differ in length."""
        row = self.item
        return bool(row and row.item and not row.is_cell and not row.item.item)

    @property
    def has_cells(self) -> bool:
        return self.is_cell or bool(self.item and self.item.has_cells)

    def in_words(self, plural: bool = False) -> str:
        """Such as "a list of strings"."""
        if self.kind == "void":
            return "nothing"
        if self.is_cell:
            return "cells, each a row and a column" if plural else "a row and a column"
        noun = {"int": "integer", "bool": "boolean", "char": "letter"}.get(self.kind, self.kind)
        head = f"{noun}s" if plural else f"{'an' if noun == 'integer' else 'a'} {noun}"
        return f"{head} of {self.item.in_words(plural=True)}" if self.item else head


def check_type(declared: object) -> None:
    if not isinstance(declared, Type) or declared.kind == "void":
        name = declared.__name__ if type(declared) is type else declared
        raise TypeError(f"the judge has no type {name}, since {KNOWN_TYPES}")


def list_of(item: Type) -> Type:
    return Type("list", item)


def is_rectangle(rows: list[list[Any]]) -> bool:
    """Whether it has a cell, and its rows are of one length."""
    return len(set(map(len, rows))) == 1 and bool(rows[0])


INT, BOOL, CHAR, STRING = Type("int"), Type("bool"), Type("char"), Type("string")
NOTHING = Type("void")
BOARD = list_of(list_of(CHAR))
CELL = Type("list", INT, is_cell=True)
ROWS = Type("list", STRING, is_board=True)


def size(value: Any) -> int:
    """The number of letters and numbers in a case, or in any part of one."""
    if isinstance(value, dict):
        return sum(map(size, value.values()))
    if not isinstance(value, list):
        return len(value) if isinstance(value, str) else 1
    kinds = set(map(type, value))  # A long row is counted without a call for each item.
    return len(value) if kinds == {int} else sum(map(len if kinds == {str} else size, value))
