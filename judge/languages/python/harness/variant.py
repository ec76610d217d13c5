"""Running a variant of the submission, whose loops and functions count their steps."""

from __future__ import annotations

import builtins
import json
from itertools import repeat
from operator import length_hint
from typing import Any

from .depth import set_depth
from .errors import own_entries
from .load import load_variant
from .values import as_answer, changed_arguments

_LOADING_STEPS = 100_000
_STEPS_A_FRAME, _MOST_FRAMES = 8, 20_000
"""Deep frames cost far more than their steps, so an endless recursion is stopped early."""


class Variant:
    def __init__(self, request: bytes, original: str, signature: dict[str, Any]) -> None:
        """One that does not load fails when it is called."""
        _, steps, source = request.split(b" ", 2)
        self._steps, self._has_run_away, self._signature = int(steps), False, signature
        _allow(_LOADING_STEPS)
        vars(builtins)["print"] = lambda *_, **__: None  # Nobody reads it, and it is slow.
        try:
            self._entry = load_variant(json.loads(source), original, signature)
        except BaseException:
            self._steps = 0
        set_depth(min(100 + int(steps) // _STEPS_A_FRAME, _MOST_FRAMES))

    def answer(self, arguments: list[Any], originals: list[Any]) -> dict[str, Any]:
        """After a call that runs away, the rest are not made. They would take most of the time."""
        if not self._steps:
            return _failure("does not load")
        if self._has_run_away:
            return _failure("not run")
        left = _allow(self._steps)
        try:
            value = as_answer(self._entry(arguments, originals), self._signature)
            changed = changed_arguments(arguments, originals, self._signature)
            message = {"value": value, "changed": changed} if changed else {"value": value}
        except RecursionError:
            self._has_run_away = True
        except BaseException as error:
            kind = f"{type(error).__name__}: {_words(error)}"
            message = _failure(kind, self._steps - length_hint(left), _line_of(error))
        # Running out raises StopIteration, which a loop in a library may have swallowed.
        self._has_run_away |= not length_hint(left)
        return _failure("out of steps") if self._has_run_away else message


def _failure(kind: str, steps: int = 0, line: int = 0) -> dict[str, Any]:
    said = {"error": "runtime", "kind": kind, "message": ""}
    return {**said, "frames": [[line, "", 1]], "values": {"steps": steps}}


def _words(error: BaseException) -> str:
    """Without the value that a KeyError names, which differs from one input to the next."""
    said = error.args[0] if error.args and not isinstance(error, KeyError) else ""
    return said[:100] if type(said) is str else ""


def _line_of(error: BaseException) -> int:
    lines = [entry.tb_lineno or 0 for entry in own_entries(error.__traceback__)]
    return lines[-1] if lines else 0


def _allow(steps: int) -> repeat[bool]:
    left = repeat(True, steps)
    vars(builtins)["_kata_step"] = left.__next__
    return left
