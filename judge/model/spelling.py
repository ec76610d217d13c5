"""How a value is written in a report."""

from typing import Any


def spell(value: Any, width: int | None = None) -> str:
    """JSON data as a Python literal. One wider than `width` is cut, and says how long it is."""
    text = _spell(value)
    if width is None or len(text) <= width:
        return text
    size = ""
    if isinstance(value, str | list):
        size = f" ({len(value):,} {'letters' if isinstance(value, str) else 'items'})"
    return f"{text[: max(width - len(size) - 3, 4)]}...{size}"


def _spell(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_spell, value))}]"
    if isinstance(value, dict):  # A worker's description of something that is not data.
        return str(value.get("object", value))
    if isinstance(value, str) and '"' not in value and "'" not in value:
        return f'"{repr(value)[1:-1]}"'
    return repr(value)
