"""Reading an input as a user types it, or pastes it from LeetCode."""

import ast
import re
from pathlib import Path
from typing import Any

from judge.catalog.hidden_tests import hidden_test
from judge.model.boards import with_boards_spelled_out
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.signature import Case
from judge.model.spelling import case_argument
from judge.model.submission import DEFAULT_SEED
from judge.system.disk import read_within
from judge.system.text import decode

_MOST_BYTES = 4 * 2**20
_JSON_WORDS = {"true": True, "false": False, "null": None}


def read_case(problem: Problem, typed: str, seed: str) -> Case:
    """A valid input, from a test's name and number, from its values, or from a file of them."""
    name, _, number = typed.strip().partition(":")
    for family in problem.families:
        if family.name == name:
            cases = hidden_test(problem, family, seed).cases
            if not re.fullmatch(r"\d{0,9}", number) or not 1 <= int(number or 1) <= len(cases):
                raise CannotJudge(f"the inputs of {name} are {name}:1 to {name}:{len(cases)}")
            return cases[int(number or 1) - 1]
    if not re.search(r"[=,{\[]", typed) or _is_file(typed):
        if not _is_file(typed):
            raise CannotJudge(f"--case {typed} is neither a test nor a file; {_advice(problem)}")
        typed = decode(read_within(Path(typed), _MOST_BYTES, "give a smaller input"))
    case = with_boards_spelled_out(problem.signature, _parse(problem, typed.strip()))
    if objection := problem.objection(case):
        raise CannotJudge(
            f"that is not a valid input of {problem.slug}: {objection}; change it to fit"
        )
    return {name: case[name] for name in problem.signature.keys}


def _is_file(typed: str) -> bool:
    try:
        return Path(typed).is_file()
    except (OSError, ValueError):  # Too long for a path, as a board may well be.
        return False


def _parse(problem: Problem, text: str) -> Case:
    """An object keyed by parameter, or the arguments of a call, split by commas or lines."""
    names = problem.signature.keys
    for arguments in text, ",".join(line.rstrip(", ") for line in text.split("\n") if line.strip()):
        try:
            call = ast.parse(f"call({arguments}\n)", mode="eval").body
            if not isinstance(call, ast.Call):
                continue
            values = list(map(_value, call.args))
            named = {str(each.arg): _value(each.value) for each in call.keywords}
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            continue
        if len(values) == 1 and isinstance(values[0], dict) and not named:
            return values[0]
        if len(values) + len(named) <= len(names) or not values:
            return dict(zip(names, values, strict=False)) | named
    raise CannotJudge(f"cannot read the input given to --case; {_advice(problem)}")


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def _value(written: ast.expr) -> Any:
    return ast.literal_eval(_JsonWords().visit(written))


def _advice(problem: Problem) -> str:
    example = hidden_test(problem, problem.families[0], DEFAULT_SEED).cases[-1]
    return f"write it like --case {case_argument(problem.signature, example)}"
