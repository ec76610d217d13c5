"""How a value is written in a report."""

import re
import shlex
from collections.abc import Sequence
from typing import Any

from judge.model.signature import Case, MethodCall, Signature
from judge.model.types import BOARD

_LONG_RUN = re.compile(r"([A-Za-z])\1{19,}")


def spell(value: Any, width: int | None = None) -> str:
    """JSON data as a Python literal. One wider than `width` has its runs counted, or is cut."""
    text = _spell(value)
    if width is None or len(text) <= width:
        return text
    text = _LONG_RUN.sub(lambda run: f'" + "{run[1]}" * {len(run[0])} + "', text)
    text = text.replace('"" + ', "").replace(' + ""', "")
    if len(text) <= width:
        return text
    size = ""
    if isinstance(value, str | list) and len(value) > 1:
        size = f" ({len(value):,} {'letters' if isinstance(value, str) else 'items'})"
    return f"{text[: max(width - len(size) - 3, 4)]}...{size}"


def spell_some(spelled: list[str]) -> str:
    """The first few, and how many more there are."""
    shown = 1 if len("".join(spelled[:4])) > 60 else 4
    rest = f" and {len(spelled) - shown:,} more" if len(spelled) > shown else ""
    return ", ".join(spelled[:shown]) + rest


def spell_call(call: MethodCall, width: int) -> str:
    """Such as search("ab")."""
    return f"{call.method.name}({', '.join(spell(value, width) for value in call.arguments)})"


def spell_names(names: Sequence[str]) -> str:
    """Such as "a, b and c"."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def case_text(signature: Signature, case: Case) -> str:
    """A case as --case reads it."""
    values = signature.values(case)
    rows = (list(map("".join, each.data)) if each.type == BOARD else each.data for each in values)
    return ", ".join(f"{name}={data!r}" for name, data in signature.with_values(case, rows).items())


def case_argument(signature: Signature, case: Case) -> str:
    """Quoted in a way that the shells of every system agree on."""
    text = case_text(signature, case)
    return f'"{text}"' if re.fullmatch(r"[-\w=,.'\[\] ]*", text) else shlex.quote(text)


def _spell(value: Any) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_spell, value))}]"
    if isinstance(value, dict):  # A worker's description of something that is not data.
        return str(value.get("object", value))
    if isinstance(value, str) and '"' not in value and "'" not in value:
        return f'"{repr(value)[1:-1]}"'
    return repr(value)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" if count == 1 else f"{count:,} {noun}s"
