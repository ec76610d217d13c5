"""Python 2's methods, which LeetCode still runs. Built-in types cannot be given them again."""

from __future__ import annotations

import re
from types import CodeType

_RENAMED = {
    "has_key": "__contains__",
    "maxint": "maxsize",
    **{f"{old}{new}": new for old in ("iter", "view") for new in ("items", "keys", "values")},
    **{name: f"ascii_{name}" for name in ("lowercase", "uppercase")},
}


def old_names_in(source: str) -> list[str]:
    """Those that it uses as attributes, and does not define itself."""
    return [
        name
        for name in _RENAMED
        if f".{name}" in source
        and re.search(rf"\.{name}\b", source)
        and not re.search(rf"\bdef\s+{name}\b|\b{name}\s*=[^=]", source)
    ]


def modernised(code: CodeType, old_names: list[str]) -> CodeType:
    return code.replace(
        co_names=tuple(_RENAMED[name] if name in old_names else name for name in code.co_names),
        co_consts=tuple(
            modernised(each, old_names) if isinstance(each, CodeType) else each
            for each in code.co_consts
        ),
    )
