"""Choosing the inputs on which edits are screened: few at first, and more for those that last."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from judge.diagnosis.experiments import small_cases
from judge.diagnosis.repair.screening import Round, round_of
from judge.model.problem import Problem
from judge.model.signature import Case

T = TypeVar("T")

_LARGE = 150
_SECOND, _THIRD = 8, 70
_MORE_STEPS = 50


def spread(items: Sequence[T], count: int) -> list[T]:
    return list(items[len(items) // (2 * count) :: max(len(items) // count, 1)][:count])


def small_inputs(problem: Problem) -> list[Case]:
    """Some from each test, so that no test with hundreds crowds out the rest."""
    tests, batch = small_cases(problem)
    by_test: dict[str, list[Case]] = {}
    for test, case in zip(tests, batch.cases, strict=True):
        by_test.setdefault(test, []).append(case)
    chosen = (
        case for cases in by_test.values() for case in spread(cases, _THIRD // len(by_test) + 1)
    )
    return sorted(
        (c for c in chosen if problem.signature.size(c) <= _LARGE), key=problem.signature.size
    )


def rounds_for(
    problem: Problem, shown: Sequence[Case], failing: Sequence[Case], passing: Sequence[Case]
) -> list[Round]:
    """`shown` are the calls of one failure, in order. The others are known to fail or to pass."""
    size, small = problem.signature.size, small_inputs(problem)
    failing = [case for case in failing if size(case) <= _LARGE and case not in shown]
    batch = small_cases(problem)[1]
    answers = {id(case): answer for case, answer in zip(batch.cases, batch.answers(), strict=True)}
    second = round_of(
        problem, [*spread(failing, _SECOND), *spread(small, _SECOND)], quick_only=True
    )
    last = Round(small, [answers[id(case)] for case in small], second.steps * _MORE_STEPS)
    if sum(map(size, shown)) > _LARGE:
        return [round_of(problem, spread(small, 3), True), second, round_of(problem, shown), last]
    # The last of the first round has another answer, which catches an edit that gives up.
    wanted = round_of(problem, shown).answers[-1]
    others = [case for case in passing if answers.get(id(case), wanted) != wanted] or small
    extra = (round_of(problem, spread(each, 3), True).cases[-1:] for each in (failing, others))
    return [round_of(problem, [*shown, *chain(*extra)]), second, last]
