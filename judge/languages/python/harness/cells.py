"""A cell that is passed in. People compare it with tuples and with lists, and both are fair."""

from __future__ import annotations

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


def make_cells(calls: list[list[Any]], signature: dict[str, Any]) -> None:
    for place, declared in enumerate(signature["parameters"].values()):
        for arguments in calls if declared["is_cell"] else ():
            arguments[place] = Cell(arguments[place])
