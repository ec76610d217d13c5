"""Which hidden inputs can be answered with no search, and so prove nothing."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from judge.catalog import cached_tests
from judge.catalog.hidden_tests import Batch, hidden_test
from judge.catalog.loading import is_shipped
from judge.catalog.solutions import trusted_solver
from judge.model.problem import Problem
from judge.model.signature import Case
from judge.system import cache

Guess = Mapping[str, Sequence[bool]]
"""For each test, whether a guess is right on each of its inputs."""

_MOST_SAMPLED = 2_000


def searchless_solutions(problem: Problem) -> list[Path]:
    return sorted(problem.folder.glob("searchless/*.py"))


@lru_cache(maxsize=16)
def guesses(problem: Problem, seed: str) -> list[Guess]:
    """The first example's answer, the commonest ones, and each file in searchless/."""
    if is_shipped(problem):
        with suppress(OSError):
            inputs = "guesses", cached_tests.digest_of_the_tests(problem), seed
            kept: list[Guess] = cache.cached_json(inputs, lambda: _tried(problem, seed))
            return kept
    return _tried(problem, seed)


def _tried(problem: Problem, seed: str) -> list[Guess]:
    tests = [each for each in problem.tests() if not each.group.is_about_speed]
    batches = {each.name: hidden_test(problem, each, seed) for each in tests}
    answers = (answer for batch in batches.values() for answer in batch.answers())
    guessers = list(_constants(problem, answers))
    for path in searchless_solutions(problem):
        solve = trusted_solver(path, problem.signature)
        guessers.append(lambda case, solve=solve: next(solve([case])))  # type: ignore[misc]

    def are_right(guess: Callable[[Case], Any], batch: Batch) -> list[bool]:
        return list(map(problem.is_right, batch.cases, batch.answers(), map(guess, batch.cases)))

    return [{name: are_right(guess, each) for name, each in batches.items()} for guess in guessers]


def _constants(problem: Problem, answers: Iterator[Any]) -> Iterator[Callable[[Case], Any]]:
    signature = problem.signature
    if name := signature.in_place:
        yield lambda case: case[name]
    if signature.is_class:
        answers = (each for calls in answers for each in calls[:20] if each is not None)
    texts = list(map(json.dumps, islice(answers, _MOST_SAMPLED)))
    likeliest = [*texts[:1], *(text for text, _ in Counter(texts).most_common(4))]

    def always(value: Any) -> Callable[[Case], Any]:
        if not signature.is_class:
            return lambda _: value
        return lambda case: [
            None if call.method.returns.kind == "void" else value for call in signature.calls(case)
        ]

    yield from (always(json.loads(text)) for text in dict.fromkeys(likeliest))
