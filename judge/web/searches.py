"""The shipped solutions that the page can replay, and the inputs that it offers for them."""

import ast
import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from threading import BoundedSemaphore
from typing import Any

from judge.catalog.files import code_of
from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.lesson import walk_of
from judge.catalog.solutions import within
from judge.diagnosis.trace import replay, the_reference, work_of
from judge.diagnosis.trace.small_input import miniature_of
from judge.judging import submit
from judge.model.boards import spelled_out, without_brackets
from judge.model.errors import CannotJudge
from judge.model.problem import Mistake, Problem
from judge.model.program import Source
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED, Options
from judge.model.types import BOARD, INT, STRING, Type, list_of
from judge.model.verdict import Verdict
from judge.report.replay_json import for_the_player

MAX_SIDE, MAX_SIZE = 8, 2_000
_MOST_TYPED, _REFERENCE_LIMIT_S = 20_000, 3.0
_REFERENCE = "reference"
_turns = BoundedSemaphore(2)


def described(problem: Problem) -> dict[str, Any]:
    reference = {"id": _REFERENCE, "title": "The reference solution", "about": "", "examples": []}
    inputs = problem.signature.inputs
    return {
        "slug": problem.slug,
        "title": problem.title,
        "keys": problem.signature.keys,
        "examples": list(_examples(problem)),
        "solutions": [reference, *(_described(problem, each) for each in problem.mistakes)],
        "can_be_walked": BOARD in inputs.values() and not {"word", "words"}.isdisjoint(inputs),
        "has_diagonals": problem.has_diagonal_steps,
    }


def replayed(problem: Problem, asked: Mapping[str, str]) -> dict[str, Any]:
    """The solution is chosen by its id, so only our own files are ever run."""
    paths = {_REFERENCE: problem.folder / "reference.py"} | {m.id: m.path for m in problem.mistakes}
    if (chosen := asked.get("solution", _REFERENCE)) not in paths:
        raise CannotJudge(f"there is no such solution; choose from {', '.join(paths)}")
    case, source = _case(problem, asked), Source(paths[chosen], code_of(paths[chosen]))
    with _turns:
        try:
            with within(_REFERENCE_LIMIT_S):
                expected = next(reference_solver(problem)([case]))
        except TimeoutError:
            raise CannotJudge("this input takes too long to search; use a smaller one") from None
        traced = replay(submit(problem, source, Options()), [case], expected)
        if any(each.id == chosen and each.verdict is Verdict.TLE for each in problem.mistakes):
            traced.work_of_the_reference = work_of(the_reference(problem, Options()), case)
        elif chosen != _REFERENCE and traced.is_right:
            traced.notes.append("The mistake does not change the answer on this input.")
    return for_the_player(traced)


def _described(problem: Problem, mistake: Mistake) -> dict[str, Any]:
    shown = mistake.witness or miniature_of(problem, mistake)
    is_slow = mistake.verdict is Verdict.TLE
    title = "An input that shows why it is slow" if is_slow else "An input that it gets wrong"
    fits = shown and problem.signature.size(shown) <= MAX_SIZE
    return {
        "id": mistake.id,
        "title": f"{'Too slow' if is_slow else 'Mistake'}: {mistake.title}",
        "about": f"Why it looks right: {mistake.looks_right}"
        + " It shows only on an input that is too large to play here." * (not fits),
        "examples": [{"title": title, "input": _as_typed(problem, shown)}]
        if shown and fits
        else [],
    }


def _examples(problem: Problem) -> Iterator[dict[str, Any]]:
    if walk := walk_of(problem):
        for scene in walk.scenes:
            typed = zip(problem.signature.keys, (scene.board, scene.words), strict=False)
            yield {"title": scene.title, "input": dict(typed)}
        return
    for number, case in enumerate(hidden_test(problem, problem.families[0], DEFAULT_SEED).cases, 1):
        yield {"title": f"Example {number}", "input": _as_typed(problem, case)}


def _as_typed(problem: Problem, case: Case) -> dict[str, str]:
    def text(declared: Type | None, value: Any) -> str:
        if declared == BOARD:
            return "/".join(map("".join, value))
        if declared == list_of(STRING):
            return " ".join(value)
        return value if declared == STRING else json.dumps(value, separators=(",", ":"))

    signature = problem.signature
    return {name: text(signature.inputs.get(name), case[name]) for name in signature.keys}


def _case(problem: Problem, asked: Mapping[str, str]) -> Case:
    """In small letters, if it is refused only for its capitals."""
    signature = problem.signature
    if sum(map(len, asked.values())) > _MOST_TYPED:
        raise _too_large()
    typed = {name: asked.get(name, "") for name in signature.keys}
    case, lowered = (
        {
            name: _value(name, signature.inputs.get(name), change(text))
            for name, text in typed.items()
        }
        for change in (str, str.lower)
    )
    if objection := problem.objection(case):
        if problem.objection(lowered):
            raise CannotJudge(f"that is not an input of {problem.title}: {objection}")
        case = lowered
    sides = [side for name in problem.grids for side in (len(case[name]), len(case[name][0]))]
    if signature.size(case) > MAX_SIZE or max(sides, default=0) > MAX_SIDE:
        raise _too_large()
    return case


def _value(name: str, declared: Type | None, typed: str) -> Any:
    """As it is typed, or as it is pasted from LeetCode, with or without its name."""
    text = re.sub(r"^\s*\w+\s*=", "", typed).strip().rstrip(",")
    if declared == BOARD:
        rows = re.split(r"[/\n]", without_brackets(text))
        return spelled_out(BOARD, [re.sub(r"[\s,]", "", row) for row in rows if row.strip()])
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


def _too_large() -> CannotJudge:
    return CannotJudge(
        f"the page plays a board of up to {MAX_SIDE}x{MAX_SIDE}, and up to {MAX_SIZE:,} letters "
        "and numbers in all; use a smaller input"
    )
