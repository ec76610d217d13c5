"""Numbers and lists, as the messages of grading write them."""

from collections.abc import Sequence


def as_number(value: float) -> str:
    return f"{value + 1e-9:.2f}".rstrip("0").rstrip(".")


def listed(names: Sequence[str], most: int = 4) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    between = "; " if any("," in each for each in names[:most]) else ", "
    return between.join(names[:most]) + more
