"""The shipped solutions that the server can replay, and the inputs that it offers for them."""

from collections.abc import Iterator, Mapping
from threading import BoundedSemaphore
from typing import Any

from judge.catalog.files import code_of
from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.lesson import walk_of
from judge.catalog.solutions import within
from judge.catalog.statement import read_statement
from judge.diagnosis.trace import replay, the_reference, work_of
from judge.diagnosis.trace.small_input import miniature_of
from judge.judging import submit
from judge.model.errors import CannotJudge
from judge.model.problem import Mistake, Problem
from judge.model.program import Source
from judge.model.replay import Replay
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED, Options
from judge.model.types import BOARD
from judge.model.verdict import Verdict
from judge.report.replay_json import for_the_player
from judge.web.fields import MAX_SIZE, as_typed, case_in

TOO_LONG = "this search is too long to replay; use a smaller input"
_REFERENCE_LIMIT_S = 3.0
_REFERENCE = "reference"
_turns = BoundedSemaphore(2)


def replay_of(problem: Problem, source: Source, case: Case) -> Replay:
    """The source must be a problem's own, and never a visitor's."""
    with _turns:
        try:
            with within(_REFERENCE_LIMIT_S):
                expected = next(reference_solver(problem)([case]))
        except TimeoutError:
            raise CannotJudge(TOO_LONG) from None
        return replay(submit(problem, source, Options()), [case], expected)


def for_the_page(problem: Problem, asked: Mapping[str, str]) -> dict[str, Any]:
    mistakes = {mistake.id: mistake for mistake in problem.mistakes}
    chosen = asked.get("solution", _REFERENCE)
    mistake = mistakes.get(chosen)
    if not mistake and chosen != _REFERENCE:
        known = ", ".join([_REFERENCE, *mistakes])
        raise CannotJudge(f"there is no such solution; choose from {known}")
    path = mistake.path if mistake else problem.folder / "reference.py"
    traced = replay_of(problem, Source(path, code_of(path)), case_in(problem, asked))
    if traced.work.was_stopped:  # The input is large, which is no sign of a fault.
        traced.findings = []
    if mistake and mistake.verdict is Verdict.TLE:
        with _turns:
            traced.work_of_the_reference = work_of(the_reference(problem, Options()), traced.case)
    elif mistake and traced.is_right:
        traced.notes.append("The mistake does not change the answer on this input.")
    return for_the_player(traced)


def described(problem: Problem) -> dict[str, Any]:
    reference = {"id": _REFERENCE, "title": "The reference solution", "about": "", "examples": []}
    inputs = problem.signature.inputs
    return {
        "slug": problem.slug,
        "title": problem.title,
        "task": read_statement(problem).task.partition("\n\n")[0].replace("`", ""),
        "keys": problem.signature.keys,
        "examples": list(_examples(problem)),
        "solutions": [reference, *(_described(problem, each) for each in problem.mistakes)],
        "can_be_walked": BOARD in inputs.values() and ("word" in inputs or "words" in inputs),
        "has_diagonals": problem.has_diagonal_steps,
    }


def _described(problem: Problem, mistake: Mistake) -> dict[str, Any]:
    kind, title = "Mistake", "An input that it gets wrong"
    if mistake.verdict is Verdict.TLE:
        kind, title = "Too slow", "An input that shows why it is slow"
    about, examples = f"Why it looks right: {mistake.looks_right}", []
    case = mistake.witness or miniature_of(problem, mistake)
    if case and problem.signature.size(case) <= MAX_SIZE:
        examples.append({"title": title, "input": as_typed(problem, case)})
    else:
        about += " It shows only on an input that is too large to play here."
    return {
        "id": mistake.id,
        "title": f"{kind}: {mistake.title}",
        "about": about,
        "examples": examples,
    }


def _examples(problem: Problem) -> Iterator[dict[str, Any]]:
    if walk := walk_of(problem):
        for scene in walk.scenes:
            typed = zip(problem.signature.keys, (scene.board, scene.words), strict=False)
            yield {"title": scene.title, "input": dict(typed)}
        return
    for number, case in enumerate(hidden_test(problem, problem.families[0], DEFAULT_SEED).cases, 1):
        yield {"title": f"Example {number}", "input": as_typed(problem, case)}
