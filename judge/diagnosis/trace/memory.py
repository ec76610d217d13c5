"""A submission's variables and containers, as they stand at one moment of a recording."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from judge.diagnosis.trace.recording import RawEvent
from judge.languages.dialect import Dialect
from judge.model.replay import Cell

T = TypeVar("T")

SELF = "self", "this"
_LONGEST, _DEEPEST = 60, 2
_TWO_NUMBERS = re.compile(r"\W*?(-?\d+)\W+?(-?\d+)\W*")


def number_of(value: Any) -> int | None:
    """Of a container."""
    return value.get("ref") if type(value) is dict else None


@dataclass
class CallFrame:
    name: str
    parameters: list[str]
    variables: dict[str, Any] = field(default_factory=dict)


class Memory:
    def __init__(self, dialect: Dialect) -> None:
        self.wraps = dialect.has_negative_indexes
        """Whether an index below 0 counts from the end."""
        self.heap: dict[int, tuple[str, list[Any]]] = {}
        self.stack: list[CallFrame] = []
        self._words = {True: dialect.true, False: dialect.false, None: dialect.null}
        self._has_left = False
        self.has_changed = False
        """Whether the last event changed a container that was there before."""
        self._worked_out: dict[tuple[object, int], Any] = {}

    def apply(self, event: RawEvent) -> None:
        """A frame that returns is still there, until the next event."""
        if self._has_left:
            self.stack.pop()
        self._has_left = event["kind"] in ("return", "raise")
        self.has_changed = any(int(number) in self.heap for number in event.get("heap", ()))
        if self.has_changed:
            self._worked_out.clear()
        if event["kind"] == "call":
            self.stack.append(CallFrame(event["name"], event["parameters"]))
        for name, value in event.get("variables", {}).items():
            is_large = type(value) is dict and "digits" in value
            self.stack[-1].variables[name] = int(value["digits"]) if is_large else value
        self.heap.update(
            (int(n), (kind, parts)) for n, (kind, parts) in event.get("heap", {}).items()
        )

    def cached(self, work_out: Callable[[Any], T], value: Any) -> T:
        """Of a container, it is kept until any container changes."""
        if (number := number_of(value)) is None or number not in self.heap:
            return work_out(value)
        if (work_out, number) not in self._worked_out:
            self._worked_out[work_out, number] = work_out(value)
        kept: T = self._worked_out[work_out, number]
        return kept

    def kind(self, value: Any) -> str:
        """Of a container: list, set, dict, or the name of an object's class."""
        number = number_of(value)
        return self.heap[number][0] if number in self.heap else ""

    def items(self, value: Any) -> list[Any] | None:
        """Of a list, a tuple or a string."""
        if type(value) in (list, str):
            return list(value)
        return self.heap[value["ref"]][1] if self.kind(value) == "list" else None

    def entries(self, value: Any) -> list[tuple[Any, Any]]:
        """Of a dict or an object."""
        parts = self.heap[value["ref"]][1] if self.kind(value) not in ("", "list", "set") else []
        return list(zip(parts[::2], parts[1::2], strict=True))

    def as_cell(self, value: Any) -> Cell | None:
        """From a pair, an object with two fields, or a key such as "1,2"."""
        if type(value) is str:
            found = _TWO_NUMBERS.fullmatch(value)
            return (int(found[1]), int(found[2])) if found else None
        fields = [held for key, held in self.entries(value) if type(key) is str]
        match fields or self.items(value):
            case [int() as row, int() as column] if bool not in (type(row), type(column)):
                return row, column
        return None

    def named(self, frame: CallFrame) -> Iterator[tuple[str, Any]]:
        """Its variables, with the fields of its own object in the place of that."""
        for name, value in frame.variables.items():
            if name in SELF:
                yield from ((f"{name}.{key}", each) for key, each in self.entries(value))
            else:
                yield name, value

    def text(self, value: Any) -> str:
        text = self._text(value, _DEEPEST)
        return text if len(text) <= _LONGEST else f"{text[: _LONGEST - 3]}..."

    def _text(self, value: Any, depth: int) -> str:
        if value is None or type(value) is bool:
            return self._words[value]
        if type(value) in (int, str):
            return f'"{value}"' if type(value) is str else str(value)
        kind = "tuple" if type(value) is list else self.kind(value)
        if not kind:
            return str(value.get("text") or value.get("digits") or "...")
        if kind not in ("tuple", "list", "set", "dict"):
            return f"<{kind}>"
        parts = value if kind == "tuple" else self.heap[value["ref"]][1]
        texts = [self._text(each, depth - 1) for each in parts[:24]] if depth else ["..."]
        if kind == "dict" and depth:
            texts = list(map(": ".join, zip(texts[::2], texts[1::2], strict=True)))
        brackets = {"tuple": "()", "list": "[]"}.get(kind, "{}")
        return brackets[0] + ", ".join(texts if parts else []) + brackets[1]
