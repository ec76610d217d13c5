"""How large an input is."""

from typing import Any


def size(value: Any) -> int:
    """The number of letters and numbers in a case, or in any part of one."""
    if isinstance(value, dict):
        return sum(map(size, value.values()))
    if isinstance(value, list) and value and isinstance(value[0], int):
        return len(value)
    if isinstance(value, list):
        return sum(map(len if value and isinstance(value[0], str) else size, value))
    return len(value) if isinstance(value, str) else 1
