"""A replay cut down to its steps, for the routes under /walks. The page does not use them."""

import re
from collections.abc import Collection
from typing import Any

from judge.model.boards import read_board
from judge.model.errors import CannotJudge
from judge.model.lesson import Walk
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.replay import Cell, Replay
from judge.web.replays import TOO_LONG, replay_of

MAX_SIDE, MAX_WORDS, MAX_LETTERS = 6, 20, 10


def steps_of(
    problem: Problem, walk: Walk, board: str, words: str, changes: Collection[str]
) -> dict[str, Any]:
    rows, sought, code = _rows(board), _words(words, walk), _code_with(walk, changes)
    values = rows, sought if walk.many_words else sought[0]
    case = dict(zip(problem.signature.keys, values, strict=True))
    replay = replay_of(problem, Source(problem.folder / "walk.py", code), case)
    if replay.work.was_stopped:
        raise CannotJudge(TOO_LONG)
    crash = re.search(r"\w+Error", replay.outcome)  # Two mistakes together may cause one.
    return {
        "board": rows,
        "words": sought,
        "code": code,
        "steps": _count_steps(replay),
        "events": _events(replay),
        "truncated": replay.is_cut,
        "answer": replay.got,
        "crash": crash and crash[0],
    }


def _count_steps(replay: Replay) -> int:
    """Calls are counted even after a trace is cut, which helps only if each of them is a step."""
    tries = [each.is_step for each in replay.events if each.is_step is not None]
    return replay.work.calls if replay.is_cut and all(tries) else sum(tries)


def _events(replay: Replay) -> list[dict[str, Any]]:
    """Two for each cell: the step on to it, and the step back."""
    events: list[dict[str, Any]] = []
    path: list[Cell] = []
    marked: set[Cell] = set()
    is_a_word: dict[str, bool | None] = {}
    pruned: list[str] = []
    for event in replay.events:
        for prefix, now in (event.trie or {}).items():
            if is_a_word.get(prefix) and not now:
                events[-1].setdefault("cleared", []).append(prefix)
            if now is None:
                pruned.append(prefix)
            is_a_word[prefix] = now
        if event.board is not None:
            marked = {(row, column) for row, column, _ in event.board}
        if event.kind == "write" and event.value == '"#"':
            events[-1]["marked"] = True
        if event.path is None:
            continue
        if len(event.path) > len(path):
            events.append({"kind": "step", "cell": list(event.path[-1])})
            spelled = "".join(replay.board[row][column] for row, column in event.path)
            if is_a_word.get(spelled):
                events[-1]["found"] = [spelled]
        else:
            events.append({"kind": "back", "cell": list(path[-1]), "marked": path[-1] in marked})
        if pruned:
            events[-1]["cut"] = pruned
        path, pruned = list(event.path), []
    return events


def _code_with(walk: Walk, changes: Collection[str]) -> str:
    known = [switch.id for switch in walk.switches]
    if unknown := [name for name in changes if name not in known]:
        raise CannotJudge(f"there is no switch {unknown[0]!r}; choose from {', '.join(known)}")
    chosen = [switch for switch in walk.switches if switch.id in changes]
    if not chosen:
        return walk.code
    for switch in chosen:
        if switch.stands_alone or len(chosen) == 1:
            return switch.code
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
