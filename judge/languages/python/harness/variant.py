"""Loading a variant of the submission, whose loops and functions count their steps."""

from __future__ import annotations

import builtins
import json
from contextlib import suppress
from itertools import repeat
from typing import Any

from .cells import Entry
from .load import load_variant

_LOADING_STEPS = 100_000


def variant_entry(request: bytes, original: str, signature: dict[str, Any]) -> Entry:
    """One that does not load fails when it is called."""
    _, steps, source = request.split(b" ", 2)
    entry: Entry | None = None

    def call(arguments: list[Any], originals: list[Any]) -> Any:
        _allow(int(steps))
        with suppress(BaseException):  # Describing a deep traceback costs more than the call.
            if entry:
                return entry(arguments, originals)
        raise RuntimeError

    _allow(_LOADING_STEPS)
    try:
        entry = load_variant(json.loads(source), original, signature)
    except BaseException:
        entry = None
    return call


def _allow(steps: int) -> None:
    vars(builtins)["_kata_step"] = repeat(True, steps).__next__
