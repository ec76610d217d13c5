"""Tests that can be handed out: the examples, and other inputs that no hidden test has."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, zip_longest
from random import Random

from judge.catalog.handouts import PublicTest
from judge.catalog.hidden_tests import answer_and_work, controls_in, examples, hidden_test
from judge.diagnosis.simpler import Simplifier
from judge.model.handout import Stored, key_of
from judge.model.problem import Family, Problem
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED
from judge.model.verdict import Group

_SEED = "hand-out"
"""It is not derived from the assignment's, which could then be guessed from the inputs."""
_SMALL, _LARGEST = 48, 400
"""In letters and numbers."""
_MOST_SMALL, _MOST_LARGER = 600, 40
_STARTS_A_TEST, _STEPS_TO_CHOOSE_FROM, _LONGEST_DESCENT = 60, 30, 25


def public_tests(problem: Problem, seed: str | None) -> list[PublicTest]:
    """`seed` is that of the hidden tests."""
    answering = [each for each in problem.tests() if not each.group.is_about_speed]
    hidden = set[str]()
    for family in problem.tests(stretch=True):
        batch = hidden_test(problem, family, DEFAULT_SEED if seed is None else seed)
        inputs = *batch.cases, *controls_in(batch.parts)
        hidden.update(key_of(each) for each in inputs if problem.signature.size(each) <= _LARGEST)
    found = {key_of(case): case for family in answering for case in _candidates(problem, family)}
    others = list(_solved(problem, [case for key, case in found.items() if key not in hidden]))
    small = [each for each in others if problem.signature.size(each[0]) <= _SMALL]
    larger = [each for each in others if problem.signature.size(each[0]) > _SMALL]
    budget_s = max(each.budget_s for each in problem.tests())
    stated = list(_solved(problem, examples(problem)))
    tests = [
        ("examples", Group.EXAMPLES, "from the statement", stated),
        ("small_inputs", Group.SMALL, "a small one", _varied(problem, small, _MOST_SMALL)),
        ("larger_inputs", Group.LARGE, "of middling size", _varied(problem, larger, _MOST_LARGER)),
    ]
    # A test that holds the inputs of several hidden ones needs the time of them all.
    return [
        PublicTest(name, group, about, 3 * budget_s, cases)
        for name, group, about, cases in tests
        if cases
    ]


def _candidates(problem: Problem, family: Family) -> Iterator[Case]:
    """Its inputs under another seed, each cut down step by step."""
    rng, simpler, size = Random(family.name), Simplifier(problem), problem.signature.size
    starts = [case for case in hidden_test(problem, family, _SEED).cases if size(case) <= _LARGEST]
    if not starts:
        return
    yield from starts
    for case in rng.choices(starts, k=_STARTS_A_TEST):
        for _ in range(_LONGEST_DESCENT):
            kinds, bar = (simpler.cuts, simpler.plainer_values), simpler.complexity(case)
            steps = [each for kind in kinds for each in islice(kind(case), _STEPS_TO_CHOOSE_FROM)]
            rng.shuffle(steps)
            simpler_ones = (each for each in steps if simpler.complexity(each) < bar)
            smaller = next(
                (each for each in simpler_ones if _keeps_the_bounds(problem, each)), None
            )
            if smaller is None:
                break
            yield (case := smaller)


def _keeps_the_bounds(problem: Problem, case: Case) -> bool:
    """The reference is left to `_solved`, so that no time limit decides what is handed out."""
    with suppress(Exception):  # An author's bounds may not expect an input that has been cut.
        return problem.objection(case) is None
    return False


def _solved(problem: Problem, cases: Sequence[Case]) -> Iterator[tuple[Case, Stored]]:
    for case in cases:
        with suppress(Exception):  # Then the input breaks a bound that was left unsaid.
            yield case, Stored(*answer_and_work(problem, case))


def _varied(
    problem: Problem, solved: Sequence[tuple[Case, Stored]], most: int
) -> list[tuple[Case, Stored]]:
    """Some of each size and each answer, smallest first. Or most would have the dullest answer."""
    size, rng = problem.signature.size, Random(_SEED)
    alike = defaultdict[int, dict[str, list[tuple[Case, Stored]]]](lambda: defaultdict(list))
    for case, stored in rng.sample(solved, len(solved)):
        alike[size(case)][repr(stored.answer)].append((case, stored))
    by_size = [_in_turns(list(alike[each].values())) for each in sorted(alike)]
    return sorted(_in_turns(by_size)[:most], key=lambda each: size(each[0]))


def _in_turns(lists: Sequence[list[tuple[Case, Stored]]]) -> list[tuple[Case, Stored]]:
    return list(filter(None, chain.from_iterable(zip_longest(*lists))))
