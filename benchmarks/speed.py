"""Time whole runs of the judge, beside a Python that does nothing.

nox -s bench [-- PROBLEM...]
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from benchmarks.solutions import chosen_problems
from judge.model.verdict import Verdict

_ROUNDS = 5


def seconds(*arguments: str | Path) -> float:
    """The median of several runs, after one that warms the caches."""
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    times = []
    for _ in range(1 + _ROUNDS):
        started = time.perf_counter()
        done = subprocess.run(
            [sys.executable, *arguments], env=environment, stdout=subprocess.DEVNULL
        )
        times.append(time.perf_counter() - started)
        if done.returncode > 1:
            raise SystemExit(f"{arguments} gave no verdict")
    return median(times[1:])


def main(names: list[str]) -> None:
    idle = seconds("-c", "pass")
    print(f"Starting Python takes {idle:.3f} s. In brackets: as a multiple of that.\n")
    print("| Problem | AC | WA, shrunk and named | TLE, named |\n| --- | --- | --- | --- |")
    for problem in chosen_problems(names):
        firsts = {mistake.verdict: mistake.path for mistake in reversed(problem.mistakes)}
        paths = problem.folder / "reference.py", firsts.get(Verdict.WA), firsts.get(Verdict.TLE)
        times = [path and seconds("-m", "judge", problem.slug, path) for path in paths]
        cells = [f"{each:.2f} s ({each / idle:.0f})" if each else "" for each in times]
        print(f"| {problem.slug} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
