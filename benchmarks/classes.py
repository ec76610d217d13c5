"""Time `kata grade` on classes of Python submissions, and watch its memory.

nox -s classes [-- SIZE...]
"""

import csv
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, product
from pathlib import Path
from random import Random

import psutil

from benchmarks.solutions import fair_solutions
from benchmarks.timing import KATA
from judge.catalog import find_problem
from judge.model.verdict import Verdict

PROBLEM = find_problem("word_search_ii")


def write_class(folder: Path, size: int) -> dict[str, str]:
    """In twenty, ten are right, seven wrong, two too slow and one broken. No two are equal."""
    kinds = {
        "AC": fair_solutions(PROBLEM),
        "WA": [each.path for each in PROBLEM.mistakes if each.verdict is Verdict.WA],
        "TLE": [each.path for each in PROBLEM.mistakes if each.verdict is Verdict.TLE],
        "CE": [PROBLEM.folder / "README.md"],
    }
    rng, mix = Random(0), ["AC"] * 10 + ["WA"] * 7 + ["TLE"] * 2 + ["CE"]
    wanted = {f"student{number}": mix[number % len(mix)] for number in range(size)}
    for name, verdict in wanted.items():
        text = rng.choice(kinds[verdict]).read_text(encoding="utf-8")
        (folder / f"{name}.py").write_text(f"{text}\n# {name}\n", encoding="utf-8")
    return wanted


def write_copies(folder: Path, size: int) -> dict[str, str]:
    """Five files, each under many names."""
    mistakes = [(each.path, each.verdict.name) for each in PROBLEM.mistakes[:4]]
    wanted = {}
    for number, (path, verdict) in zip(
        range(size), cycle([(PROBLEM.folder / "reference.py", "AC"), *mistakes])
    ):
        (folder / f"student{number}.py").write_bytes(path.read_bytes())
        wanted[f"student{number}"] = verdict
    return wanted


def measure(size: int, level: str, are_copies: bool = False) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wanted = write_copies(folder, size) if are_copies else write_class(folder, size)
        command = [*KATA, "grade", PROBLEM.slug, name, "--out", f"{name}/out", "--feedback", level]
        started, peak = time.perf_counter(), 0
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as running:
            while running.poll() is None:
                with suppress(psutil.Error):
                    judge = psutil.Process(running.pid)
                    peak = max(
                        peak, sum(each.memory_info().rss for each in [judge, *judge.children()])
                    )
                time.sleep(0.5)
        seconds = time.perf_counter() - started
        with (folder / "out" / "grades.csv").open(encoding="utf-8-sig") as file:
            right = sum(row["verdict"] == wanted[row["student"]] for row in csv.DictReader(file))
    students = f"{size}, with five files" if are_copies else size
    return f"| {students} | {level} | {right} | {seconds:.0f} s | {peak / 2**20:.0f} MB |"


if __name__ == "__main__":
    print("| Students | Feedback | Verdicts as expected | Time | The judge's memory |")
    print("| --- | --- | --- | --- | --- |")
    for each, level in product(sys.argv[1:] or ["300"], ["mistake", "line"]):
        print(measure(int(each), level), flush=True)
    print(measure(3000, "mistake", are_copies=True))
