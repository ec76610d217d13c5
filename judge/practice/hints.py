"""Giving a problem's hints, one more each time."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.catalog.guide import read_guide
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice.history import HINT, Event, History
from judge.practice.standing import standing_on


class Hints(NamedTuple):
    given: Sequence[str]
    total: int
    on_last_attempt: str | None


def next_hints(history: History, problem: Problem, step: int | None) -> Hints:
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
    return Hints(hints[:step], len(hints), next(last, None))
