"""What a problem's lesson.py gives to the lesson."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from types import ModuleType

Load = Callable[[str], ModuleType]
"""Loads one of the problem's solutions, by its path in the folder, less the suffix."""


@dataclass(frozen=True)
class Figure:
    about: str
    values: Mapping[str, str]


@dataclass(frozen=True)
class Switch:
    id: str
    title: str
    code: str
    """The reference, as it is with this one change."""
    is_mistake: bool = True
    """If not, the switch is on to begin with, and `code` is how things are with it off."""
    stands_alone: bool = False
    """Whether it is another program altogether, which no other change can be made to."""


@dataclass(frozen=True)
class Scene:
    """An input worth watching."""

    title: str
    board: str
    words: str


@dataclass(frozen=True, kw_only=True)
class Walk:
    """Inputs for the page, and a search for the routes under /walks. It marks a cell with #."""

    code: str
    switches: Sequence[Switch]
    scenes: Sequence[Scene]
    many_words: bool
    together: str = ""
    """A program that makes each change whose id is in CHANGES, for several switches at once."""
    steps_on_its_cell: object = None
    trie: object = None
    """These two are ignored, since the tracer finds both. Released problems still give them."""


Read = Callable[[str], str]
"""Gives the code of one of the problem's solutions, without its header."""
