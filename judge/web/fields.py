"""An input as the text of the page's fields, and back."""

import ast
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from judge.model.boards import read_board, without_brackets
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.signature import Case
from judge.model.types import BOARD, INT, STRING, Type, list_of

MAX_SIDE, MAX_SIZE = 8, 2_000
_MOST_TYPED = 20_000
_TOO_LARGE = (
    f"the page plays a board of up to {MAX_SIDE}x{MAX_SIDE}, and up to {MAX_SIZE:,} letters "
    "and numbers in all; use a smaller input"
)


def as_typed(problem: Problem, case: Case) -> dict[str, str]:
    signature = problem.signature
    return {name: _text(signature.inputs.get(name), case[name]) for name in signature.keys}


def case_in(problem: Problem, typed: Mapping[str, str]) -> Case:
    """In small letters, if it is refused only for its capitals."""
    if sum(map(len, typed.values())) > _MOST_TYPED:
        raise CannotJudge(_TOO_LARGE)
    case = _values(problem, typed)
    if objection := problem.objection(case):
        case = _values(problem, {name: text.lower() for name, text in typed.items()})
        if problem.objection(case):
            raise CannotJudge(f"that is not an input of {problem.title}: {objection}")
    sides = [max(len(case[name]), len(case[name][0])) for name in problem.grids]
    if problem.signature.size(case) > MAX_SIZE or max(sides, default=0) > MAX_SIDE:
        raise CannotJudge(_TOO_LARGE)
    return case


def _text(declared: Type | None, value: Any) -> str:
    if declared == BOARD:
        return "/".join(map("".join, value))
    if declared == list_of(STRING):
        return " ".join(value)
    return value if declared == STRING else json.dumps(value, separators=(",", ":"))


def _values(problem: Problem, typed: Mapping[str, str]) -> Case:
    inputs, names = problem.signature.inputs, problem.signature.keys
    return {name: _value(name, inputs.get(name), typed.get(name, "")) for name in names}


def _value(name: str, declared: Type | None, typed: str) -> Any:
    """As it is typed, or as it is pasted from LeetCode, with or without its name."""
    text = re.sub(r"^\s*\w+\s*=", "", typed).strip().rstrip(",")
    if declared == BOARD:
        return _board(without_brackets(text))
    if declared == STRING:
        return text.strip("\"'")
    if declared == list_of(STRING):
        return list(dict.fromkeys(re.findall(r"""[^\s,"'\[\]]+""", text)))
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if declared and declared.leaf == INT and not text.startswith("["):
            lines = re.split(r"[/\n]", text.replace(",", " "))
            numbers = [list(map(int, line.split())) for line in lines]
            return numbers if declared.is_grid else numbers[0]
        return json.loads(json.dumps(ast.literal_eval(text)))
    raise CannotJudge(f"{name} cannot be read; write it as the examples are written")


def _board(text: str) -> list[list[str]]:
    """It has the shape that Solve would give it, but a cell may hold any character."""
    try:
        columns = read_board(re.sub(r"[^\s,/]", "a", text)).columns
    except CannotJudge:  # It is one row, or else the problem will say what is wrong with it.
        return list(map(list, re.findall(r"[^\s,/]+", text)))
    cells = re.findall(r"[^\s,/]", text)
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]
