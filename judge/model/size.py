"""How large an input is."""

from typing import Any


def size(value: Any) -> int:
    """The number of letters and numbers in a case, or in any part of one."""
    if isinstance(value, dict):
        return sum(map(size, value.values()))
    if not isinstance(value, list):
        return len(value) if isinstance(value, str) else 1
    kinds = set(map(type, value))  # A long row is counted without a call for each item.
    return len(value) if kinds == {int} else sum(map(len if kinds == {str} else size, value))
