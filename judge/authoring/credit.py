"""Checking that a problem's partial credit ranks answers rightly."""

from collections.abc import Iterator
from itertools import islice

from judge.catalog.guesses import searchless_solutions
from judge.catalog.hidden_tests import hidden_test
from judge.judging import judge
from judge.judging.scoring import accuracy
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.model.submission import Options
from judge.system.source import read_source

MOST_FOR_A_GUESS, _CLEARLY_MORE = 10, 20
_MOST_INPUTS = 0.8
_PLAIN: dict[str, list[object]] = {
    "bool": [True, False],
    "int": [0, 1],
    "list": [[]],
    "string": [""],
    "char": ["a"],
}


def lucky_guesses(problem: Problem, seed: str) -> Iterator[str]:
    sources = [*_constants(problem, seed), *map(read_source, searchless_solutions(problem))]
    for source in sources:
        if (score := judge(problem, source, Options(seed)).score) > MOST_FOR_A_GUESS:
            yield f"{source.path.name} scores {score}"


def too_little_credit(result: Result) -> Iterator[str]:
    """A mistake that is right on most inputs must beat any guess clearly."""
    right = share_right(result)
    if right >= _MOST_INPUTS and result.score < _CLEARLY_MORE:
        yield f"it is right on {right:.0%} of the inputs, and scores only {result.score}"


def share_right(result: Result) -> float:
    """Of the inputs of the tests that are not about speed."""
    return accuracy([each for each in result.outcomes if not each.family.group.is_about_speed])


def _constants(problem: Problem, seed: str) -> Iterator[Source]:
    """The plain values of the answer's type, and for a function the first example's answer."""
    signature = problem.signature
    kinds = [each.returns.kind for each in signature.methods] or [signature.returns.kind]
    values = [value for kind in dict.fromkeys(kinds) for value in _PLAIN.get(kind, [])]
    if not signature.is_class:
        values += islice(hidden_test(problem, problem.families[0], seed).answers(), 1)
    for value in dict.fromkeys(map(repr, values)):
        text = f"def {signature.name}(*_): return {value}"
        if signature.is_class:
            methods = (f"    def {each.name}(*_): return {value}" for each in signature.methods)
            text = "\n".join([f"class {signature.name}:\n    def __init__(*_): pass", *methods])
        yield Source(problem.folder / f"always {value[:20].replace('/', ' ')}.py", text)
