"""The routes under /walks, which give only a search's steps. The page does not use them.

They are kept for programs that were written against them. Only our own code is ever run.
"""

import re
import sys
from collections.abc import Collection
from types import FrameType
from typing import Any

from judge.model.boards import read_board
from judge.model.errors import CannotJudge
from judge.model.lesson import Walk
from judge.model.problem import Problem

MAX_SIDE, MAX_WORDS, MAX_LETTERS, MAX_STEPS = 6, 20, 10, 10_000
_FILE = "<walk>"


def trace(
    problem: Problem, walk: Walk, board: str, words: str, changes: Collection[str]
) -> dict[str, Any]:
    rows, sought, code = _rows(board), _words(words, walk), _code_with(walk, changes)
    namespace: dict[str, Any] = {}
    exec(compile(code, _FILE, "exec"), namespace)
    method = getattr(namespace["Solution"](), problem.signature.name)
    tracer, earlier = _Tracer(walk, rows), sys.gettrace()
    sys.settrace(tracer.on_call)
    try:
        answer, crash = method(tracer.board, sought if walk.many_words else sought[0]), None
    except LookupError as error:  # Two mistakes together may.
        answer, crash = None, type(error).__name__
    finally:
        sys.settrace(earlier)
    return {
        "board": rows,
        "words": sought,
        "code": code,
        "steps": tracer.steps,
        "events": tracer.events,
        "answer": answer,
        "crash": crash,
    }


def _code_with(walk: Walk, changes: Collection[str]) -> str:
    known = [switch.id for switch in walk.switches]
    if unknown := [name for name in changes if name not in known]:
        raise CannotJudge(f"there is no switch {unknown[0]!r}; choose from {', '.join(known)}")
    chosen = [switch for switch in walk.switches if switch.id in changes]
    alone = [switch for switch in chosen if switch.stands_alone or not chosen[1:]]
    if alone or not chosen:
        return alone[0].code if alone else walk.code
    if not walk.together:
        raise CannotJudge("this walk takes one switch at a time")
    return f"{walk.together}\n\nCHANGES = {[switch.id for switch in chosen]}\n"


def _rows(typed: str) -> list[list[str]]:
    rows = read_board(typed).rows
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise CannotJudge(f"a board to walk may be up to {MAX_SIDE}x{MAX_SIDE}; make it smaller")
    if any(len(tile) != 1 for row in rows for tile in row):
        raise CannotJudge("a board to walk has one letter on each tile; leave out holes and (qu)")
    return rows


def _words(typed: str, walk: Walk) -> list[str]:
    words = list(dict.fromkeys(re.findall(r"[^\s,]+", typed.lower())))
    most = MAX_WORDS if walk.many_words else 1
    if not 1 <= len(words) <= most:
        wanted = f"1 to {most} words" if walk.many_words else "one word"
        raise CannotJudge(f"this search takes {wanted}, and was given {len(words)}")
    for word in words:
        if not re.fullmatch(f"[a-z]{{1,{MAX_LETTERS}}}", word):
            raise CannotJudge(
                f"{word[:30]!r} will not do; a word is 1 to {MAX_LETTERS} letters, a to z"
            )
    return words


class _Tracer:
    """Two events for each cell: the step on to it, and the step back."""

    def __init__(self, walk: Walk, rows: list[list[str]]) -> None:
        self.steps = 0
        self.events: list[dict[str, Any]] = []
        self.board = [_Row(row, self) for row in rows]
        self._walk = walk
        self._method: FrameType | None = None
        self._trie: dict[str, bool] = {}
        self._found = 0

    def on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        if frame.f_code.co_filename != _FILE:
            return None
        self._method = self._method or frame
        is_a_visit = (
            frame.f_code.co_varnames[:2] == ("row", "column") and frame.f_code.co_argcount > 1
        )
        if not is_a_visit or not self._walk.steps_on_its_cell(frame.f_locals):
            return None
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise CannotJudge(
                f"this search takes over {MAX_STEPS:,} steps, which is the limit; "
                "use a smaller board or shorter words"
            )
        self._note("step", frame)
        frame.f_trace_lines = False
        return self._on_return

    def _on_return(self, frame: FrameType, event: str, _value: object) -> Any:
        if event == "return":
            self._note("back", frame)
        return self._on_return

    def _note(self, kind: str, frame: FrameType) -> None:
        """A word is found just after a step, and a branch is cut just before a step back."""
        assert self._method
        variables, call = self._method.f_locals, frame.f_locals
        row, column = call["row"] % len(self.board), call["column"] % len(self.board[0])
        trie = dict(self._walk.trie(variables)) if self._walk.trie else {}
        found = variables.get("found", [])
        cleared = [
            prefix for prefix, marked in self._trie.items() if marked and not trie.get(prefix)
        ]
        if cleared:
            self.events[-1]["cleared"] = cleared
        if found[self._found :]:
            self.events[-1]["found"] = found[self._found :]
        event = {"kind": kind, "cell": [row, column]}
        if kind == "back":
            event["marked"] = self.board[row][column] == "#"
        if cut := [prefix for prefix in self._trie if prefix not in trie]:
            event["cut"] = cut
        self.events.append(event)
        self._trie, self._found = trie, len(found)


class _Row(list[str]):
    def __init__(self, letters: list[str], tracer: _Tracer) -> None:
        super().__init__(letters)
        self._events = tracer.events

    def __setitem__(self, column: Any, letter: Any) -> None:
        if letter == "#":
            self._events[-1]["marked"] = True
        super().__setitem__(column, letter)
