"""How an edit of a submission is ranked, and what it is about."""

from enum import Enum, IntEnum


class Concern(Enum):
    """What an edit mends, where that is evidence of a mistake. A mistake's header may name one."""

    MARK = "mark"
    UNMARK = "unmark"
    LOWER_BOUND = "lower bound"
    EARLY_EXIT = "early exit"
    FIRST_RESULT = "first result"
    CACHE = "cache"
    SHARED_NODES = "shared nodes"
    COPY = "copy"
    REVERSAL = "reversal"
    WIDTH = "width"
    MODULUS = "modulus"
    DIRECTIONS = "directions"
    COUNT_CHECK = "count check"
    IN_PLACE = "in place"
    EXISTING_CHILD = "existing child"


class Cost(IntEnum):
    """How far-fetched an edit is. Cheaper ones are tried first, and are preferred."""

    PLAIN = 0
    """The fault shows in the code."""
    LIKELY = 1
    POSSIBLE = 2
    UNLIKELY = 3
    REMOTE = 4
