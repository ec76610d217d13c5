"""What a problem's lesson.py gives to the lesson."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import ModuleType

Load = Callable[[str], ModuleType]
"""Loads one of the problem's solutions, such as "reference" or "mistakes/cell_reused"."""


@dataclass(frozen=True)
class Figure:
    about: str
    values: Mapping[str, str]
