"""Check each language's limits: correct code uses at most a third, and slow code needs three times.

nox -s margins [-- LANGUAGE...]
"""

import sys
from dataclasses import replace

from judge.authoring.verify import MARGIN
from judge.catalog import find_problem
from judge.judging import judge
from judge.model.problem import Compiled, Family
from judge.model.program import Language
from judge.model.submission import Options
from tests.conformance import FAIR, SLOW, chosen_languages, solution

_TRIES = 3
_MOST_MULTIPLES = 6


def fair_share(language: Language, name: str) -> tuple[float, str]:
    """The largest share of a limit that it takes, each at its best of several tries."""
    shares: dict[str, float] = {}
    for _ in range(_TRIES):
        result = judge(find_problem(FAIR[name]), solution(language, name), Options())
        if result.failure:
            return float("inf"), f"{name}: {result.message}"
        for each in result.outcomes:
            test = f"{name} on {each.family.name}"
            shares[test] = min(each.cpu_s / each.limit_s, shares.get(test, 1.0))
        if max(shares.values()) <= 1 / MARGIN:
            break
    return max((share, test) for test, share in shares.items())


def slow_multiple(language: Language, slug: str, mistake: str) -> float:
    """A limit that was scaled in a noisy moment is too long, so this too may be tried again."""
    for _ in range(_TRIES):
        multiple = _multiple(language, slug, mistake)
        if multiple >= MARGIN:
            break
    return multiple


def _multiple(language: Language, slug: str, mistake: str) -> float:
    """How many times its limit it takes, after the tests before it have warmed the runtime up."""
    problem = find_problem(slug)
    test = next(each.test for each in problem.mistakes if each.id == mistake)

    def widened(family: Family) -> Family:
        family = replace(family, is_even=False, leeway=1)  # So that it runs to its end.
        if not family.compiled:
            return replace(family, budget_s=family.budget_s * _MOST_MULTIPLES)
        wide = Compiled(family.compiled.budget_s * _MOST_MULTIPLES, family.compiled.repeats)
        return replace(family, compiled=wide)

    warming = [family for family in problem.tests() if not family.group.is_about_speed]
    families = [*warming, *(widened(family) for family in problem.tests() if family.name == test)]
    source = solution(language, problem.slug, mistake)
    outcome = judge(replace(problem, families=families), source, Options()).outcomes[-1]
    return min(outcome.cpu_s / outcome.limit_s, 1.0) * _MOST_MULTIPLES


def main(names: list[str]) -> int:
    heads = ["Language", "Correct, at most", *map(": ".join, SLOW)]
    print(f"| {' | '.join(heads)} |\n|{' --- |' * len(heads)}")
    holds = True
    for language in chosen_languages(names):
        share, test = max(fair_share(language, name) for name in FAIR)
        multiples = [slow_multiple(language, slug, mistake) for slug, mistake in SLOW]
        cells = [
            f"{each:.1f}" if each < _MOST_MULTIPLES else f"over {each:g}" for each in multiples
        ]
        print(f"| {language.name} | {share:.2f} ({test}) | {' | '.join(cells)} |", flush=True)
        holds = holds and share <= 1 / MARGIN and min(multiples) >= MARGIN
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
