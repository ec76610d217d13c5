"""Verdicts, the groups of tests, and the points that each group gives."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    """Scripts see the name and people see the value."""

    AC = "Accepted"
    WA = "Wrong answer"
    TLE = "Time limit exceeded"
    MLE = "Memory limit exceeded"
    RE = "Runtime error"
    CE = "Compile error"
    SKIP = "Not run"


class Group(Enum):
    """Groups of tests, in the order in which they run."""

    EXAMPLES = "examples"
    EDGES = "edges"
    SMALL = "small"
    LARGE = "large"
    SPEED = "speed"
    STRETCH = "stretch"

    @property
    def weight(self) -> int:
        """Its share of the score. Without STRETCH the weights add up to 100."""
        return _WEIGHTS[self]

    @property
    def in_words(self) -> str:
        return {Group.EDGES: "edge cases", Group.STRETCH: "follow-up"}.get(self, self.value)

    @property
    def is_small(self) -> bool:
        return self in (Group.EXAMPLES, Group.EDGES, Group.SMALL)

    @property
    def is_about_speed(self) -> bool:
        return self in (Group.SPEED, Group.STRETCH)


_WEIGHTS = {
    Group.EXAMPLES: 10,
    Group.EDGES: 20,
    Group.SMALL: 25,
    Group.LARGE: 15,
    Group.SPEED: 30,
    Group.STRETCH: 20,
}


BY_TESTS, BY_ANSWERS = 1, 2
"""The scoring rules, by number. docs/judging.md describes them."""


class Points(NamedTuple):
    earned: float
    possible: float


def total_score(points: Mapping[Group, Points], is_accepted: bool) -> int:
    """Rounded down, and only AC gets 100."""
    earned = math.floor(sum(each.earned for each in points.values()) + 1e-9)
    return 100 if is_accepted else min(earned, 99)
