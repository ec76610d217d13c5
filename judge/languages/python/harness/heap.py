"""Describing a submission's data for a trace. None of the submission's code is run for this."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice
from types import MemberDescriptorType, ModuleType
from typing import Any

_MOST_ITEMS, _MOST_OBJECTS, _LONGEST_TEXT, _DEEPEST_TUPLE = 200, 500, 300, 4
_KINDS: dict[Any, str] = {
    list: "list",
    deque: "list",
    bytearray: "list",
    set: "set",
    frozenset: "set",
}
_LARGEST_INT = 2**256


def is_data(value: object) -> bool:
    return not callable(value) and not issubclass(type(value), ModuleType)


class Heap:
    """Numbers each container, and tells which of them have changed since it last looked."""

    def __init__(self) -> None:
        self.work = 0
        self._numbers: dict[int, int] = {}
        self._objects: list[Any] = []
        """By number. They are kept alive, so that no id is used twice."""
        self._seen: dict[int, tuple[list[Any], list[int], list[int]]] = {}
        """By number: its parts, their ids, and the numbers of the containers among them."""

    def encode(self, value: Any, found: list[int], depth: int = 0) -> Any:
        """The numbers of the containers in it are added to `found`."""
        kind = type(value)
        if value is None or kind is bool or (kind is int and abs(value) < _LARGEST_INT):
            return value
        if kind is str:
            return value[:_LONGEST_TEXT]
        if issubclass(kind, tuple) and depth < _DEEPEST_TUPLE:
            items = islice(tuple.__iter__(value), _MOST_ITEMS)
            return [self.encode(each, found, depth + 1) for each in items]
        if kind in (float, complex, range):
            return {"text": repr(value)}
        if _parts_of(value) is None:
            return {"text": f"<{kind.__name__}>"}
        if id(value) not in self._numbers:
            self._numbers[id(value)] = len(self._objects)
            self._objects.append(value)
        found.append(self._numbers[id(value)])
        return {"ref": found[-1]}

    def changes(self, roots: Iterable[int], only_new: bool) -> dict[int, list[Any]]:
        """The kind and the parts of each changed container that these lead to."""
        changed: dict[int, list[Any]] = {}
        waiting = list(dict.fromkeys(roots))
        met = set(waiting)
        for number in islice(waiting, _MOST_OBJECTS):
            seen = self._seen.get(number)
            if seen and only_new:
                continue
            self.work += 1
            kind, parts = _parts_of(self._objects[number]) or ("", [])
            ids = list(map(id, parts))
            if not seen or ids != seen[1]:
                seen = self._seen[number] = parts, ids, []
                changed[number] = [kind, [self.encode(part, seen[2]) for part in parts]]
            waiting += (each for each in seen[2] if each not in met)
            met.update(seen[2])
        return changed


def _parts_of(value: Any) -> tuple[str, list[Any]] | None:
    """A dict or an object gives its keys and its values in turn."""
    kind = type(value)
    if issubclass(kind, dict):
        return "dict", list(chain.from_iterable(islice(dict.items(value), _MOST_ITEMS)))
    for base in kind.__mro__:
        if base in _KINDS:
            return _KINDS[base], list(islice(base.__iter__(value), _MOST_ITEMS))  # type: ignore[attr-defined]
    if not is_data(value) or kind.__module__ in ("builtins", "itertools"):
        return None
    fields = {}
    for name, member in chain.from_iterable(vars(base).items() for base in kind.__mro__[-2::-1]):
        if type(member) is MemberDescriptorType:
            with suppress(AttributeError):  # A slot may have no value yet.
                fields[name] = member.__get__(value)
        elif name[:2] != "__" and is_data(member) and not hasattr(type(member), "__get__"):
            fields[name] = member
    if kind.__dictoffset__:
        fields.update(object.__getattribute__(value, "__dict__"))
    return kind.__name__, list(chain.from_iterable(fields.items()))
