"""Reading inputs as a user types them, or pastes them from LeetCode."""

import ast
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.catalog.hidden_tests import hidden_test
from judge.model.boards import with_boards_spelled_out
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.signature import OPERATIONS, Case
from judge.model.spelling import case_argument
from judge.model.submission import DEFAULT_SEED
from judge.system.disk import read_within
from judge.system.text import decode

MOST_BYTES = 4 * 2**20
_JSON_WORDS = {"true": True, "false": False, "null": None}
_PLAIN = str.maketrans("\u201c\u201d\u2018\u2019\xa0", "\"\"'' ", "\u200b")
_QUOTED_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?:#|//).*""")
_OPENS_AN_INPUT = re.compile(
    r"(?i)(?:(?:last executed )?input\b:?(?!\s*=)"
    r"|(?:example|case|示例) ?\d*[:\uff1a]?$|输入[:\uff1a]?)\s*"
)
_OPENS_OTHER_TEXT = re.compile(
    r"(?i)(?:output|expected|explanation|stdout|constraints|输出|解释)\b(?!\s*=)"
)
_HEADING = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)+")
"""Such as Wrong Answer, or the button Use Testcase."""


class _Unfit(Exception):
    """Its arguments are the line, and what is wrong there with its cure."""


def read_case(problem: Problem, typed: str, seed: str) -> Case:
    """For a command that follows one input."""
    cases = read_cases(problem, typed, seed)
    if len(cases) > 1:
        raise CannotJudge(f"--case gives {len(cases)} inputs, and this takes one; give only that")
    return cases[0]


def read_cases(problem: Problem, typed: str, seed: str) -> list[Case]:
    """Valid inputs, from a test's name and number, from their values, or from a file of them."""
    if _is_file(typed):
        cases = [case for _, case in cases_in_file(problem, Path(typed), seed)]
    else:
        try:
            cases = [case for _, case in _cases_in(problem, typed, seed)]
        except _Unfit as unfit:
            if re.fullmatch(r"(?!\w+:)[^\d=,{\[\"'][^=,{\[]*", typed):
                raise _unknown(problem, typed) from None
            raise CannotJudge(unfit.args[1]) from None
    if not cases:
        raise _unknown(problem, typed)
    return cases


def cases_in_file(problem: Problem, path: Path, seed: str) -> list[tuple[int, Case]]:
    """Each with the line on which it begins."""
    text = decode(read_within(path, MOST_BYTES, "give a smaller input"))
    try:
        return list(_cases_in(problem, text, seed))
    except _Unfit as unfit:
        raise CannotJudge(f"{path}, line {unfit.args[0]}: {unfit.args[1]}") from None


def _is_file(typed: str) -> bool:
    try:
        return Path(typed).is_file()
    except (OSError, ValueError):  # Too long for a path, as a board may well be.
        return False


def _cases_in(problem: Problem, text: str, seed: str) -> Iterator[tuple[int, Case]]:
    """An input ends when every parameter has a value, so it may take one line or several."""
    keys, first, given = problem.signature.keys, 0, dict[str, Any]()
    for number, line in _whole_lines(text):
        first = first if given else number
        try:
            more = _of_a_test(problem, line, seed) or _values(line, keys, given)
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            raise _Unfit(number, f"cannot read the input; {_advice(problem)}") from None
        except CannotJudge as error:
            raise _Unfit(number, str(error)) from None
        if given.keys() & more.keys():
            break
        given |= more
        if len(given) >= len(keys):
            yield first, _valid(problem, given, first)
            given = {}
    if given:
        _valid(problem, given, first)


def _whole_lines(text: str) -> Iterator[tuple[int, str]]:
    """Without comments and LeetCode's labels. A line goes on while a bracket is open."""
    first, parts, depth, other_text = 0, list[str](), 0, ""
    for number, line in enumerate(text.translate(_PLAIN).splitlines(), 1):
        line = _QUOTED_OR_COMMENT.sub(r"\1", line).strip()
        if not parts:
            if opening := _OPENS_AN_INPUT.match(line):
                line, other_text = line[opening.end() :], ""
            elif other_text or _OPENS_OTHER_TEXT.match(line):
                # It ends at a blank line, unless that follows its title.
                other_text = other_text if not line and other_text.endswith(":") else line
                continue
            if not line or line.startswith("```") or _HEADING.fullmatch(line):
                continue
            first = number
        parts.append(line)
        brackets = _QUOTED_OR_COMMENT.sub("", line)
        depth += sum(map(brackets.count, "[{(")) - sum(map(brackets.count, "]})"))
        if depth <= 0 and line and not line.endswith("="):
            yield first, " ".join(parts)
            parts, depth = [], 0
    if parts:
        yield first, " ".join(parts)


def _of_a_test(problem: Problem, line: str, seed: str) -> Case | None:
    name, _, number = line.removeprefix("--case ").partition(":")
    for family in problem.families:
        if family.name == name:
            cases = hidden_test(problem, family, seed).cases
            if not re.fullmatch(r"\d{0,9}", number) or not 1 <= int(number or 1) <= len(cases):
                raise CannotJudge(f"the inputs of {name} are {name}:1 to {name}:{len(cases)}")
            return cases[int(number or 1) - 1]
    return None


def _values(line: str, keys: list[str], given: Case) -> Case:
    """An object keyed by parameter, or some arguments of a call, which follow those `given`."""
    if line.startswith("--case ") or re.fullmatch(rf"""(["']){keys[0]}=.*\1""", line):
        (line,) = shlex.split(line.removeprefix("--case "))  # As a report gives it for a shell.
    call = ast.parse(f"call({line}\n)", mode="eval").body
    if not isinstance(call, ast.Call):
        raise ValueError(line)
    values = list(map(_value, call.args))
    named = {str(each.arg): _value(each.value) for each in call.keywords}
    if len(values) == 1 and isinstance(values[0], dict) and not named:
        return values[0]
    free = [key for key in keys if key not in given]
    return dict(zip(free[: len(values)], values, strict=True)) | named


def _valid(problem: Problem, given: Case, line: int) -> Case:
    signature, names = problem.signature, given.get(OPERATIONS)
    methods = [each.name for each in signature.operations]
    if methods and isinstance(names, list) and names and names[0] not in methods:
        given = given | {OPERATIONS: [signature.name, *names[1:]]}  # The class may have any name.
    case = with_boards_spelled_out(signature, given)
    if objection := problem.objection(case):
        raise _Unfit(
            line, f"that is not a valid input of {problem.slug}: {objection}; change it to fit"
        )
    return {name: case[name] for name in problem.signature.keys}


class _JsonWords(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(_JSON_WORDS[node.id]) if node.id in _JSON_WORDS else node


def _value(written: ast.expr) -> Any:
    return ast.literal_eval(_JsonWords().visit(written))


def _unknown(problem: Problem, typed: str) -> CannotJudge:
    if _is_file(typed):
        return CannotJudge(f"{typed} holds no input; {_advice(problem)}")
    return CannotJudge(f"--case {typed} is neither a test nor a file; {_advice(problem)}")


def _advice(problem: Problem) -> str:
    example = hidden_test(problem, problem.families[0], DEFAULT_SEED).cases[-1]
    return f"write it like --case {case_argument(problem.signature, example)}"
