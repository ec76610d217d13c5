"""A small version of an input that a submission is too slow for."""

from collections.abc import Iterator
from typing import Any

from judge.catalog.hidden_tests import hidden_test
from judge.catalog.loading import load_symptoms
from judge.diagnosis.trace import the_reference, work_of
from judge.model.problem import Mistake, Problem
from judge.model.replay import Work
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED
from judge.model.symptom import Slowdown

_SMALL, _SIDES, _ITEMS_A_SIDE = 60, (4, 8, 12), 2
_LONG_ENOUGH = 4_000
"""A call of more lines than this hardly fits a trace."""


def small_version(result: Result) -> Case:
    if result.mistake and (miniature := miniature_of(result.problem, result.mistake)):
        return miniature
    if result.submission.language.can_trace:
        return telling_version(result)[0]
    return next(_small_versions(result))


def telling_version(result: Result) -> tuple[Case, Work, Work]:
    """The one that costs it most beside the reference, with its own work and the reference's."""
    reference, found = the_reference(result.problem, result.submission.options), []
    for case in _small_versions(result):
        found.append((case, work_of(result.submission, case), work_of(reference, case)))
        if found[-1][1].lines > _LONG_ENOUGH:
            break
    return max(found, key=lambda each: each[1].lines / max(each[2].lines, 1))


def _small_versions(result: Result) -> Iterator[Case]:
    """The input cut down, then those of the mistakes that fail the same test, or an example."""
    problem, test = result.problem, result.failed_test
    assert test and result.failure and result.failure.case
    case = result.failure.case
    if not test.family.group.is_about_speed and problem.signature.size(case) <= _SMALL:
        yield case
        return
    for side in _SIDES:
        smaller = {name: _cut(value, side * _ITEMS_A_SIDE) for name, value in case.items()}
        for name in problem.grids:
            smaller[name] = [_ends(row, side) for row in _ends(case[name], side)]
        if not problem.objection(smaller):
            yield smaller
    alike = (each for each in problem.mistakes if each.test == test.family.name)
    yield from filter(None, (miniature_of(problem, each) for each in alike))
    yield hidden_test(problem, problem.families[0], DEFAULT_SEED).cases[-1]


def miniature_of(problem: Problem, mistake: Mistake) -> Case | None:
    symptom = load_symptoms(problem).get(mistake.id)
    return symptom.miniature if isinstance(symptom, Slowdown) else None


def _ends(items: list[Any], most: int) -> list[Any]:
    """A board loses its middle, since what happens in it depends on its edges."""
    return items[: most // 2] + items[most // 2 :][-most // 2 :]


def _cut(value: Any, most: int) -> Any:
    if isinstance(value, list):
        return [_cut(each, most) for each in value[:most]]
    return value[:most] if isinstance(value, str) else value
