"""A score, group by group."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from judge.model.verdict import Group

BY_TESTS, BY_ANSWERS = 1, 2
"""The scoring rules, by number. docs/judging.md describes them."""


class Points(NamedTuple):
    earned: float
    possible: float


def in_all(points: Mapping[Group, Points], is_accepted: bool) -> int:
    """Rounded down, and only AC gets 100."""
    earned = math.floor(sum(each.earned for each in points.values()) + 1e-9)
    return 100 if is_accepted else min(earned, 99)
