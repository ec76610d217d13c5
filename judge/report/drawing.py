"""Drawing an input: its board as a grid, with the other values beside it."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from judge.model.signature import Case, Signature
from judge.model.spelling import spell
from judge.report.screen import Line

_INDENT, _GAP = "  ", "    "
_LEAST_VALUE_WIDTH = 28
_STYLES = {"expected": "green", "got": "red"}


def draw_case(signature: Signature, case: Case, more: Mapping[str, Any], width: int) -> list[Line]:
    """`more` holds further values to list, such as the expected answer."""
    board = next((name for name, declared in signature.inputs.items() if declared.is_grid), None)
    values = {name: value for name, value in case.items() if name != board} | dict(more)
    if board is None:
        return _list_values(values, _INDENT, width)
    rows = draw_grid(case[board])
    used = len(_INDENT + rows[0])
    if width - used < _LEAST_VALUE_WIDTH:
        return [[(_INDENT + row, "bold")] for row in rows] + _list_values(values, _INDENT, width)
    return [
        [((_INDENT + row).ljust(used), "bold"), *(beside or [])]
        for row, beside in (
            (row or "", beside)
            for row, beside in zip_longest(rows, _list_values(values, _GAP, width - used))
        )
    ]


def draw_grid(grid: Sequence[Sequence[Any]]) -> list[str]:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*grid, strict=True)]
    return [
        " ".join(str(cell).rjust(width) for cell, width in zip(row, widths, strict=True))
        for row in grid
    ]


def _list_values(values: Mapping[str, Any], indent: str, width: int) -> list[Line]:
    label_width = max(map(len, values), default=0) + 2
    room = width - len(indent) - label_width
    return [
        [(indent + name.ljust(label_width), "dim"), (spell(value, room), _STYLES.get(name, ""))]
        for name, value in values.items()
    ]
