"""A small version of an input that a submission is too slow for."""

from typing import Any

from judge.catalog.hidden_tests import hidden_test
from judge.catalog.loading import load_symptoms
from judge.model.problem import Mistake, Problem
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED
from judge.model.symptom import Slowdown

_SMALL, _MOST_ITEMS, _SIDE = 60, 8, 4


def small_version(result: Result) -> Case:
    """That of its mistake, or of one that fails the same test, or else the input cut down."""
    problem, test = result.problem, result.failed_test
    assert test and result.failure and result.failure.case
    case = result.failure.case
    if not test.family.group.is_about_speed and problem.signature.size(case) <= _SMALL:
        return case
    alike = (each for each in problem.mistakes if each.test == test.family.name)
    for mistake in filter(None, [result.mistake, *alike]):
        if miniature := miniature_of(problem, mistake):
            return miniature
    smaller = {
        name: _cut(value, _SIDE if name in problem.grids else _MOST_ITEMS)
        for name, value in case.items()
    }
    if not problem.objection(smaller):
        return smaller
    return hidden_test(problem, problem.families[0], DEFAULT_SEED).cases[-1]


def miniature_of(problem: Problem, mistake: Mistake) -> Case | None:
    symptom = load_symptoms(problem).get(mistake.id)
    return symptom.miniature if isinstance(symptom, Slowdown) else None


def _cut(value: Any, most: int) -> Any:
    if isinstance(value, list):
        return [_cut(each, most) for each in value[:most]]
    return value[:most] if isinstance(value, str) else value
