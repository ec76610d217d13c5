"""Judge every shipped solution under 50 seeds. No verdict may change.

nox -s seeds [-- PROBLEM...]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from benchmarks.solutions import chosen_problems, fair_solutions
from judge.catalog import find_problem
from judge.judging import judge
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.source import read_source

SEEDS = [f"seed {number}" for number in range(50)]


def surprises(slug: str, seed: str) -> list[str]:
    problem = find_problem(slug)
    declared = dict.fromkeys(fair_solutions(problem), Verdict.AC)
    declared |= {mistake.path: mistake.verdict for mistake in problem.mistakes}
    options = Options(seed, score=False)
    return [
        f"{path.name} is {verdict.name} with --seed '{seed}'"
        for path, wanted in declared.items()
        if (verdict := judge(problem, read_source(path), options).verdict) is not wanted
    ]


def count_changes(names: list[str], seeds: list[str]) -> int:
    """Prints them as they are found."""
    changed = 0
    for problem in chosen_problems(names):
        with ProcessPoolExecutor() as pool:
            runs = pool.map(surprises, repeat(problem.slug), seeds)
            found = [line for lines in runs for line in lines]
        total = len(seeds) * (len(fair_solutions(problem)) + len(problem.mistakes))
        summary = f"{problem.slug}: {len(found)} of {total} verdicts changed"
        print(summary, *found, sep="\n  ", flush=True)
        changed += len(found)
    return changed


if __name__ == "__main__":
    sys.exit(count_changes(sys.argv[1:], SEEDS) > 0)
