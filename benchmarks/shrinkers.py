"""Compare the judge's shrinker with Hypothesis, on every shipped wrong answer.

nox -s shrinkers [-- PROBLEM...]
"""

import sys
import time
from dataclasses import replace
from statistics import mean

from hypothesis import HealthCheck, find, settings
from hypothesis.errors import NoSuchExample

from benchmarks.solutions import chosen_problems
from judge.diagnosis import diagnose
from judge.judging import judge
from judge.judging.batches import Checker
from judge.judging.worker import open_worker
from judge.model.program import Limit
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.source import read_source
from tests.strategies import INPUTS

_SETTINGS = settings(
    max_examples=1_000, derandomize=True, database=None, suppress_health_check=list(HealthCheck)
)


def by_the_judge(result: Result) -> Case | None:
    failure = diagnose(result).failure
    return failure.case if failure else None


def by_hypothesis(result: Result) -> Case | None:
    """It cannot start from a given input, so it must first find one of its own."""
    problem = result.problem
    with open_worker(result.submission) as worker:
        checker = Checker(worker, problem)

        def fails(case: Case) -> bool:
            return checker.check([case], Limit(1.0)).failure is not None

        try:
            return find(INPUTS[problem.slug], fails, settings=_SETTINGS)
        except NoSuchExample:
            return None


def main(names: list[str]) -> None:
    # Without witnesses, which are small already.
    results = [
        judge(
            replace(problem, mistakes=[m._replace(witness=None) for m in problem.mistakes]),
            read_source(mistake.path),
            Options(score=False),
        )
        for problem in chosen_problems(names)
        for mistake in problem.mistakes
        if mistake.verdict is Verdict.WA
    ]
    found: dict[str, list[tuple[Case | None, float]]] = {}
    for shrinker in by_the_judge, by_hypothesis:
        for result in results:
            started = time.perf_counter()
            case = shrinker(result)
            found.setdefault(shrinker.__name__, []).append((case, time.perf_counter() - started))
    both = [i for i in range(len(results)) if all(each[i][0] for each in found.values())]
    print("| Shrinker | Found | Mean size where both did | Mean time | Longest |")
    print("| --- | --- | --- | --- | --- |")
    for name, runs in found.items():
        times = [seconds for _, seconds in runs]
        count = sum(case is not None for case, _ in runs)
        mean_size = mean(results[i].problem.signature.size(runs[i][0] or {}) for i in both)
        timing = f"{mean(times):.2f} s | {max(times):.2f} s"
        print(f"| {name} | {count} of {len(runs)} | {mean_size:.1f} | {timing} |")


if __name__ == "__main__":
    main(sys.argv[1:])
