"""Loading a variant of the submission, whose loops and functions count their steps."""

from __future__ import annotations

import builtins
import json
from itertools import repeat
from typing import Any

from .cells import Entry
from .load import load_entry

_LOADING_STEPS = 100_000


def variant_entry(request: bytes, signature: dict[str, Any]) -> Entry:
    """One that does not load fails when it is called."""
    _, steps, source = request.split(b" ", 2)
    entry: Entry | None = None

    def call(arguments: list[Any], originals: list[Any]) -> Any:
        assert entry
        _allow(int(steps))
        return entry(arguments, originals)

    _allow(_LOADING_STEPS)
    try:
        entry = load_entry(json.loads(source), signature, {})
    except BaseException:
        entry = None
    return call


def _allow(steps: int) -> None:
    vars(builtins)["_kata_step"] = repeat(True, steps).__next__
