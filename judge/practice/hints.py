"""Choosing the next hint.

Hints on the learner's code go from its symptom to its line, and then to the diff. General hints
come from the problem's guide.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from judge.catalog.guide import read_guide
from judge.diagnosis import diagnose, search_allowance_s, with_its_speed
from judge.judging import Progress, judge
from judge.languages import is_starter
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.result import Result
from judge.model.submission import DEFAULT_SEED, Options
from judge.practice.attempts import digest_of
from judge.practice.history import HINT, HINT_ON_CODE, Event, History
from judge.practice.standing import standing_on
from judge.system.source import read_source

SYMPTOM, LINE, DIFF = 1, 2, 3


class GeneralHints(NamedTuple):
    given: Sequence[str]
    total: int
    on_last_attempt: str | None


def next_hint_on_code(
    history: History, problem: Problem, file: Path | None, progress: Progress
) -> tuple[int, Result] | None:
    """Its step, and the diagnosis of this file or else of the last that was judged.

    None if the file passes as it now stands, or if all its hints have been given.
    """
    standing = standing_on(problem.slug, history)
    last, path = standing.last_attempt, file or standing.last_path
    if not path:
        return None
    source = read_source(path)
    digest = digest_of(source)
    is_the_last = not file or digest == last.get("digest")
    if is_the_last and last.get("verdict") not in ("WA", "RE"):
        return None
    step = standing.hints_on_code.get(digest, 0) + 1
    if step > last_step(problem) or is_starter(source, problem.signature):
        return None
    options = Options(last.get("seed") or DEFAULT_SEED, bool(last.get("strict")), score=False)
    result = judge(problem, source, options, progress)
    if not result.may_have_a_repair:
        return None
    search_s = search_allowance_s(result.submission.language, True) if step >= LINE else 0.0
    result = diagnose(result, progress, search_s, remembers=True)
    if step == DIFF and not result.diagnosis.lead:
        result = with_its_speed(result)
    has_no_more = step >= LINE and not result.diagnosis.blamed
    details = {"step": DIFF if has_no_more else step, "digest": digest}
    history.record(Event(problem.slug, HINT_ON_CODE, details))
    return step, result


def last_step(problem: Problem) -> int:
    if problem.reveals("repair"):
        return DIFF
    return LINE if problem.reveals("line") else SYMPTOM


def next_general_hints(history: History, problem: Problem, step: int | None) -> GeneralHints:
    """Up to this step, or else to one beyond the last that was given."""
    hints, standing = read_guide(problem).hints, standing_on(problem.slug, history)
    if not hints:
        if problem.handout:
            raise CannotJudge("a hand-out has no hint for this; change your file, and judge it")
        raise CannotJudge(f"{problem.slug} has no hints; they go in {problem.folder / 'guide.md'}")
    if step is not None and not 1 <= step <= len(hints):
        raise CannotJudge(f"{problem.slug} has hints 1 to {len(hints)}; give --step one of those")
    step = step or min(standing.hints + 1, len(hints))
    if step > standing.hints:
        history.record(Event(problem.slug, HINT, {"step": step}))
    last = (each.hint for each in problem.mistakes if each.id == standing.last_mistake)
    return GeneralHints(hints[:step], len(hints), next(last, None))
