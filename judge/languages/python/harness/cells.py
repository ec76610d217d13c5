"""A cell that is passed in. The starter promises a tuple, but treating it as a list is fair too."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

Entry = Callable[[list[Any], list[Any]], Any]
"""Answers a case, given its arguments and a copy of them that must not be changed."""


class _EitherWay:
    met_a_list = False
    """Whether the submission writes its cells as lists, for a snippet to do the same."""

    def __hash__(self: Any) -> int:
        return hash(tuple(self))

    def __eq__(self: Any, other: object) -> bool:
        _EitherWay.met_a_list |= type(other) is list
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self: Any, other: Any) -> bool:
        return tuple(self) < tuple(other)

    def __gt__(self: Any, other: Any) -> bool:
        return tuple(self) > tuple(other)

    def __add__(self: Any, other: Any) -> Any:
        return (*self, *other) if isinstance(other, tuple) else [*self, *other]


class Cell(_EitherWay, tuple[int, ...]):
    pass


class ListCell(_EitherWay, list[int]):  # type: ignore[misc]
    pass


def taking_cells(
    entry: Entry, signature: dict[str, Any], source: str, form: dict[str, Any]
) -> Entry:
    """A file that turns out to need lists, because it changes one, is given them from then on."""
    calls = signature, *signature["operations"]
    names = "|".join(name for call in calls for _, name in _cells_of(call))
    if not names:
        return entry
    kind: Any = Cell
    if re.search(rf"\b({names})\s*:\s*(typing\.)?[lL]ist\b", source):
        kind = ListCell
    elif re.search(rf"\btype\(({names})\)", source):
        kind = tuple

    def call(arguments: list[Any], originals: list[Any]) -> Any:
        nonlocal kind
        __tracebackhide__ = True
        for case in arguments, originals:
            _make_cells(case, signature, kind)
        try:
            return entry(arguments, originals)
        except (TypeError, AttributeError) as error:
            if kind is not Cell or "Cell" not in str(error):
                raise
        finally:
            form.update({"lists": True} if _EitherWay.met_a_list or kind is ListCell else {})
        from copy import deepcopy

        kind, arguments[:] = ListCell, deepcopy(originals)
        return call(arguments, originals)

    return call


def _cells_of(call: dict[str, Any]) -> Iterator[tuple[int, str]]:
    listed = enumerate(call["parameters"].items())
    return ((place, name) for place, (name, declared) in listed if declared["is_cell"])


def _make_cells(case: list[Any], signature: dict[str, Any], kind: type) -> None:
    for call in signature, *signature["operations"]:
        made: Iterable[list[Any]] = [case]
        if signature["operations"]:
            made = [given for name, given in zip(*case, strict=True) if name == call["name"]]
        for place, _ in _cells_of(call):
            for arguments in made:
                arguments[place] = kind(arguments[place])
