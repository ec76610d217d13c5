"""Judge every shipped solution 20 times while the machine's speed swings. Nothing may change.

nox -s steady [-- LANGUAGE...]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from statistics import quantiles

from benchmarks.neighbour import start_a_neighbour
from benchmarks.solutions import fair_solutions
from judge.catalog import all_problems, find_problem
from judge.diagnosis import diagnose
from judge.judging import judge
from judge.languages import language_named
from judge.model.program import Source
from judge.model.submission import Options
from judge.system.pace import pace_now
from judge.system.source import read_source
from tests.samples import FAIR, SLOW, solution

_TIMES = 20
_problem = cache(find_problem)


def shipped(name: str) -> dict[str, tuple[str, Source]]:
    """Each file by a label, with its problem."""
    if name == "python":
        return {
            f"{problem.slug}/{path.stem}": (problem.slug, read_source(path))
            for problem in all_problems()
            for path in [*fair_solutions(problem), *(each.path for each in problem.mistakes)]
        }
    language = language_named(name)
    fair = {each: (slug, solution(language, each)) for each, slug in FAIR.items()}
    return fair | {f"{slug}/{each}": (slug, solution(language, slug, each)) for slug, each in SLOW}


def outcome(slug: str, source: Source) -> tuple[str, float]:
    result = diagnose(judge(_problem(slug), source, Options(score=False)))
    named = [result.verdict.name, result.mistake.id if result.mistake else ""]
    return " ".join(
        named + [note.id for note in result.notes if note.id == "grows_too_fast"]
    ), pace_now()


def main(names: list[str]) -> int:
    start_a_neighbour()
    unsteady = 0
    print("| Language | Files | Runs | Files that changed | Pace, 5th to 95th percentile |")
    print(f"|{' --- |' * 5}")
    for name in names or ["python", "cpp", "java"]:
        files = shipped(name)
        seen = {label: Counter[str]() for label in files}
        paces = []
        with ProcessPoolExecutor() as pool:
            runs = pool.map(outcome, *zip(*[*files.values()] * _TIMES, strict=True))
            for label, (said, pace) in zip([*files] * _TIMES, runs, strict=True):
                seen[label][said] += 1
                paces.append(pace)
        changed = {label: dict(counts) for label, counts in seen.items() if len(counts) > 1}
        low, *_, high = quantiles(paces, n=20)
        cells = name, len(files), len(paces), len(changed), f"{low:.1f} to {high:.1f}"
        print(f"| {' | '.join(map(str, cells))} |", *changed.items(), flush=True)
        unsteady += len(changed)
    return unsteady > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
