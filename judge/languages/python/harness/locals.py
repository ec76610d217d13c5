"""What the names in the line of a crash held. None of the submission's code is run for this."""

from __future__ import annotations

import re
import reprlib
from collections import deque
from types import FrameType, ModuleType
from typing import Any

from .heap import is_data

_NAME = re.compile(r"""(?:#.*|"[^"]*"|'[^']*')|((?<![\w.])[^\W\d]\w*(?:\.\w+)*)""")
_CONTAINERS = dict, list, tuple, set, frozenset, deque
_MOST_NAMES, _LONGEST = 8, 70
_ABSENT = object()


class _Brief(reprlib.Repr):
    def repr1(self, x: Any, level: int) -> str:
        kind = next((each for each in (*_CONTAINERS, str) if issubclass(type(x), each)), None)
        if kind:
            return str(getattr(self, f"repr_{kind.__name__}")(x, level))
        is_plain = x is None or type(x) in (bool, float) or (type(x) is int and abs(x) < 10**30)
        return repr(x) if is_plain else f"<{type(x).__name__} object>"


def values_in(line: str, frame: FrameType) -> dict[str, str]:
    found: dict[str, str] = {}
    brief = _Brief()
    brief.maxlevel = 2
    for dotted in filter(None, _NAME.findall(line)):
        name, *fields = dotted.split(".")
        value = frame.f_locals.get(name, frame.f_globals.get(name, _ABSENT))
        for field in fields:
            inner = getattr(value, "__dict__", {}).get(field, _ABSENT)
            if inner is _ABSENT or isinstance(value, ModuleType):
                break
            name, value = f"{name}.{field}", inner
        if value is not _ABSENT and is_data(value) and name != "self":
            text = brief.repr(value)
            found[name] = text if len(text) <= _LONGEST else f"{text[: _LONGEST - 3]}..."
    return dict(list(found.items())[:_MOST_NAMES])
