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

    def holds(self, value: Any) -> bool:
        """Whether JSON data has exactly this type."""
        if type(value) is not _PYTHON_TYPES[self.kind]:
            return False
        if self.item:
            return all(map(self.item.holds, value))
        return self.kind != "char" or len(value) == 1

    @property
    def is_grid(self) -> bool:
        return self.item is not None and self.item.item is not None

    def in_words(self, plural: bool = False) -> str:
        """Such as "a list of strings"."""
        noun = {"int": "integer", "bool": "boolean", "char": "letter"}.get(self.kind, self.kind)
        head = f"{noun}s" if plural else f"{'an' if noun == 'integer' else 'a'} {noun}"
        return f"{head} of {self.item.in_words(plural=True)}" if self.item else head


INT, BOOL, CHAR, STRING = Type("int"), Type("bool"), Type("char"), Type("string")


def list_of(item: Type) -> Type:
    return Type("list", item)


BOARD = list_of(list_of(CHAR))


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

    def same_answer(self, expected: Any, got: Any) -> bool:
        if self.any_order and got != expected and self.answer.holds(got):
            return sorted(got) == sorted(expected)
        return bool(got == expected)
