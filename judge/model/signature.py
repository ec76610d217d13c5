"""What a submission is called with and what it returns, in terms that every language has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

Case = dict[str, Any]
"""One input, keyed by parameter. Its values are JSON data."""

_PYTHON_TYPES: dict[str, Any] = {"int": int, "bool": bool, "char": str, "string": str, "list": list}


@dataclass(frozen=True)
class Type:
    kind: Literal["int", "bool", "char", "string", "list"]
    item: Type | None = None
    is_cell: bool = False
    """Whether it is a row and a column, which people also write as a tuple or a pair."""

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

    def resembles(self, value: Any) -> bool:
        """Whether it is a number, a text or a list, as this type is. True is a number."""
        is_number = self.kind in ("int", "bool")
        return isinstance(value, int | float if is_number else _PYTHON_TYPES[self.kind])

    @property
    def is_grid(self) -> bool:
        """Whether it is rows of letters or numbers."""
        row = self.item
        return bool(row and row.item and not row.is_cell and not row.item.item)

    @property
    def has_cells(self) -> bool:
        return self.is_cell or bool(self.item and self.item.has_cells)

    def in_words(self, plural: bool = False) -> str:
        """Such as "a list of strings"."""
        if self.is_cell:
            return "cells, each a row and a column" if plural else "a row and a column"
        noun = {"int": "integer", "bool": "boolean", "char": "letter"}.get(self.kind, self.kind)
        head = f"{noun}s" if plural else f"{'an' if noun == 'integer' else 'a'} {noun}"
        return f"{head} of {self.item.in_words(plural=True)}" if self.item else head


INT, BOOL, CHAR, STRING = Type("int"), Type("bool"), Type("char"), Type("string")


def list_of(item: Type) -> Type:
    return Type("list", item)


BOARD = list_of(list_of(CHAR))
CELL = Type("list", INT, is_cell=True)


@dataclass(frozen=True)
class Method:
    """The method of a class, called once for each element of the input named by `feed`."""

    name: str
    parameter: str
    takes: Type
    feed: str


@dataclass(frozen=True)
class Signature:
    """A function or, with `method`, a class whose constructor takes the parameters."""

    name: str
    parameters: dict[str, Type]
    returns: Type
    method: Method | None = None
    any_order: bool = False
    in_place: str | None = None
    """The parameter that holds the answer after the call. `returns` is then its type."""
    deepest: int = 30_000
    """How deep a fair solution may recurse."""

    @property
    def inputs(self) -> dict[str, Type]:
        """The keys of a case, in the order in which a worker gets them."""
        if self.method is None:
            return self.parameters
        fed = STRING if self.method.takes == CHAR else list_of(self.method.takes)
        return {**self.parameters, self.method.feed: fed}

    @property
    def answer(self) -> Type:
        """The type of a whole case's answer: a class gives one value for each call."""
        return list_of(self.returns) if self.method else self.returns
