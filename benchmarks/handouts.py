"""Make a hand-out of each shipped problem, and count the wrong answers that it rejects.

nox -s handouts
"""

import tempfile
import time
from pathlib import Path

from benchmarks.solutions import fair_solutions
from judge.catalog import all_problems
from judge.catalog.loading import load_problem
from judge.classroom.export.handout import problem_files
from judge.classroom.terms import Terms
from judge.judging import judge
from judge.model.problem import Problem
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.disk import write
from judge.system.source import read_source


def measure(problem: Problem) -> str:
    started = time.perf_counter()
    files, inputs = problem_files(problem, Terms(weights={problem: 1}))
    seconds = time.perf_counter() - started
    with tempfile.TemporaryDirectory() as name:
        write(Path(name), files)
        handout = load_problem(Path(name, problem.slug))

        def fails(path: Path) -> bool:
            return bool(judge(handout, read_source(path), Options(score=False)).failure)

        wrong = [fails(each.path) for each in problem.mistakes if each.verdict is Verdict.WA]
        fair = [not fails(each) for each in fair_solutions(problem)]
    counts = f"{sum(wrong)} of {len(wrong)} | {sum(fair)} of {len(fair)}"
    return f"| {problem.title} | {inputs} | {counts} | {seconds:.0f} s |"


if __name__ == "__main__":
    print("| Problem | Public inputs | Mistakes rejected | Correct files accepted | To export |")
    print("| --- | --- | --- | --- | --- |")
    for each in all_problems():
        if not each.check:
            print(measure(each), flush=True)
