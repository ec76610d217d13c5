"""What a hand-out has in place of a reference solution and its mistakes."""

import json
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from judge.model.repair import Concern
from judge.model.signature import Case

LEVELS = "verdict", "input", "mistake", "line", "repair"
"""How much feedback reveals. Each includes those before it."""


class Stored(NamedTuple):
    answer: Any
    lines: int
    """Those that the reference ran, up to a point. They bound the work of an edited copy."""


class Handout(NamedTuple):
    stored: Mapping[str, Stored]
    """By `key_of` each public input."""
    feedback: str
    concerns: Collection[Concern]
    """What can go wrong in this problem, which guides the search for the line."""

    def has(self, case: Case) -> bool:
        return key_of(case) in self.stored


def key_of(case: Case) -> str:
    return json.dumps(case, sort_keys=True)
