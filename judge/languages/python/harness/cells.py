"""A cell that is passed in. People compare it with tuples and with lists, and both are fair."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any


class Cell(list[int]):
    met_a_list = False
    """Whether the submission writes its cells as lists, for a snippet to do the same."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __eq__(self, other: object) -> bool:
        Cell.met_a_list |= type(other) is list
        return isinstance(other, list | tuple) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: Any) -> bool:
        return tuple(self) < tuple(other)

    def __gt__(self, other: Any) -> bool:
        return tuple(self) > tuple(other)

    def __add__(self, other: Any) -> Any:
        return (*self, *other) if isinstance(other, tuple) else [*self, *other]


def make_cells(cases: list[list[Any]], signature: dict[str, Any]) -> None:
    if not signature["operations"]:
        _make_cells(cases, signature)
        return
    for call in signature, *signature["operations"]:
        named = (pair for case in cases for pair in zip(*case, strict=True))
        _make_cells((given for name, given in named if name == call["name"]), call)


def _make_cells(calls: Iterable[list[Any]], call: dict[str, Any]) -> None:
    places = [place for place, kind in enumerate(call["parameters"].values()) if kind["is_cell"]]
    for arguments in calls if places else ():
        for place in places:
            arguments[place] = Cell(arguments[place])
