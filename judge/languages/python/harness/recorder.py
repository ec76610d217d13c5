"""Recording what one call does, in the form that docs/architecture.md describes."""

from __future__ import annotations

import builtins
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from opcode import opname
from types import CodeType, FrameType
from typing import Any

from .cells import Entry
from .errors import FILE_NAME
from .heap import Heap, is_data
from .load import load_entry
from .watched import INDEXED, LOOPED_OVER, compile_watched

_SEQUENCES = list, tuple, str, bytearray
_IS_A_GENERATOR = 0x20
_ABSENT = object()


class Stopped(BaseException):
    """The call has run for too long even to be counted."""


def load_recorded(source: str, signature: dict[str, Any]) -> tuple[Entry, Recorder]:
    changing_lines = set[int]()
    recorder = Recorder(changing_lines)

    def recompile(text: str) -> CodeType:
        code, lines = compile_watched(text)
        changing_lines.update(lines)
        return code

    return load_entry(source, signature, {}, recompile=recompile), recorder


class _Call:
    def __init__(self, line: int) -> None:
        self.line = line
        self.variables: dict[str, tuple[Any, list[int]]] = {}
        """Each one's value, and the numbers of the containers in it."""
        self.error: str | None = None
        """What it is raising."""


class Recorder:
    def __init__(self, changing_lines: set[int]) -> None:
        self._changing_lines, self._is_recording, self._is_dirty = changing_lines, False, False
        self._stack: list[_Call] = []
        vars(builtins).update({INDEXED: self._indexed, LOOPED_OVER: self._looped_over})

    def record(self, call: Callable[[], Any], limits: dict[str, int]) -> dict[str, Any]:
        """`call` gives a reply, and does not raise."""
        self._limits = limits
        self._begin()
        sys.settrace(self._on_call)
        try:
            reply = call()
        finally:
            sys.settrace(None)
        is_whole, self._is_recording = self._is_recording, False
        counts = {"calls": self._calls, "lines": self._lines, "by_line": self._by_line}
        return {"events": self._events, "is_whole": is_whole, "reply": reply, **counts}

    def _begin(self) -> None:
        self._events: list[dict[str, Any]] = []
        self._heap, self._calls, self._lines = Heap(), Counter[str](), 0
        self._by_line = Counter[int]()
        self._suspended: dict[int, FrameType] = {}
        self._is_recording = True

    def _on_call(self, frame: FrameType, _event: str, _: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        if code.co_name.startswith("<"):  # A comprehension or a lambda is part of its caller.
            return self._on_inner_event
        if not self._stack and self._events and self._events[-1]["kind"] == "raise":
            self._begin()  # The harness is trying again, with the input in another form.
        is_resumed = self._suspended.pop(id(frame), None) is frame
        if not is_resumed:
            self._calls[code.co_name] += 1
        if self._is_recording:
            if self._stack and frame.f_back:
                self._note_changes(frame.f_back)
            caller = {"from": self._stack[-1].line if self._stack else None}
            self._stack.append(_Call(frame.f_lineno))
            parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
            told = {"name": _name_of(frame), "parameters": parameters, "resumes": is_resumed}
            self._note("call", frame, None, **told, **caller)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, given: Any) -> Any:
        if event == "line":
            self._on_inner_event(frame, event, given)
        elif event == "return":
            has_returned = opname[frame.f_code.co_code[frame.f_lasti]].startswith("RETURN")
            yields = bool(frame.f_code.co_flags & _IS_A_GENERATOR) and not has_returned
            if yields:
                self._suspended[id(frame)] = frame
            if self._is_recording:
                self._leave(frame, given, yields, has_returned)
        elif self._is_recording and given[0] not in (StopIteration, GeneratorExit):
            said = [each for each in given[1].args[:1] if type(each) in (str, int)]
            self._stack[-1].error = ": ".join(map(str, [given[0].__name__, *said]))[:200]
        return self._on_event

    def _on_inner_event(self, frame: FrameType, event: str, _: object) -> Any:
        if event == "line":
            self._lines += 1
            self._by_line[frame.f_lineno] += 1
            if self._lines > self._limits["lines"]:
                self._is_recording = False
                raise Stopped
            if self._is_recording and self._stack:
                self._note_changes(frame)
                self._stack[-1].line, self._stack[-1].error = frame.f_lineno, None
                self._is_dirty = frame.f_lineno in self._changing_lines
        return self._on_inner_event

    def _leave(self, frame: FrameType, value: Any, yields: bool, has_returned: bool) -> None:
        self._note_changes(frame)
        if (error := self._stack[-1].error) and not has_returned:
            self._note("raise", frame, error=error)
        else:
            self._note("return", frame, {"value": value}, yields=yields)
        self._stack.pop()
        self._is_dirty = bool(self._stack) and self._stack[-1].line in self._changing_lines

    def _note_changes(self, frame: FrameType) -> None:
        self._note("line", frame)
        if self._events and self._events[-1].keys() == {"kind", "line"}:
            self._events.pop()

    def _note(
        self, kind: str, frame: FrameType | None, values: dict[str, Any] | None = None, **more: Any
    ) -> None:
        call, heap, roots = self._stack[-1], self._heap, list[int]()
        event = {"kind": kind, "line": call.line, **more}
        event |= {name: heap.encode(value, roots) for name, value in (values or {}).items()}
        for name, value in _variables(frame):
            if call.variables.get(name, (_ABSENT,))[0] is not value:
                inside = list[int]()
                event.setdefault("variables", {})[name] = heap.encode(value, inside)
                call.variables[name] = value, inside
        is_thorough = kind == "set" or (self._is_dirty and kind == "line")
        if is_thorough or "variables" in event:
            roots += (each for _, inside in call.variables.values() for each in inside)
        if changes := heap.changes(roots, only_new=not is_thorough):
            event["heap"] = changes
        self._events.append(event)
        used = {"events": len(self._events), "depth": len(self._stack), "work": heap.work}
        self._is_recording &= all(amount < self._limits[name] for name, amount in used.items())

    def note_index(self, kind: str, whole: Any, index: Any) -> None:
        if self._is_recording and (type(index) is int or type(index) is tuple):
            self._note(kind, None, {"in": whole, "at": index})

    def _indexed(self, whole: Any) -> Any:
        if not self._is_recording or not self._stack:
            return whole
        self._is_dirty |= type(whole) is defaultdict  # Reading one may add to it.
        is_watched = type(whole) in (*_SEQUENCES, dict, defaultdict)
        return _Indexed(whole, self) if is_watched else whole

    def _looped_over(self, whole: Any) -> Any:
        is_watched = self._is_recording and self._stack and type(whole) in _SEQUENCES
        return self._each(whole) if is_watched else whole

    def _each(self, whole: Any) -> Iterator[Any]:
        for index, item in enumerate(whole):
            if self._stack:
                self.note_index("get", whole, index)
            yield item


class _Indexed:
    """Stands in for a container during one subscript."""

    def __init__(self, whole: Any, recorder: Recorder) -> None:
        self._whole, self._recorder = whole, recorder

    def __getitem__(self, index: Any) -> Any:
        self._recorder.note_index("get", self._whole, index)
        return self._whole[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._whole[index] = value
        self._recorder.note_index("set", self._whole, index)

    def __delitem__(self, index: Any) -> None:
        del self._whole[index]


def _name_of(frame: FrameType) -> str:
    """A constructor goes by the name of its class."""
    code = frame.f_code
    is_a_constructor = code.co_name == "__init__" and code.co_argcount
    return type(frame.f_locals[code.co_varnames[0]]).__name__ if is_a_constructor else code.co_name


def _variables(frame: FrameType | None) -> Iterator[tuple[str, Any]]:
    if frame and frame.f_code.co_filename == FILE_NAME:
        code, outer = frame.f_code, frame.f_globals
        used = ((name, outer[name]) for name in code.co_names if name in outer)
        named = (*frame.f_locals.items(), *used)
        yield from (each for each in named if each[0].isidentifier() and is_data(each[1]))
