"""Time `kata grade` on a class of Python submissions, and watch its memory."""

import csv
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.solutions import fair_solutions
from benchmarks.table import Request, Table
from benchmarks.timing import KATA
from judge.catalog import find_problem
from judge.model.verdict import Verdict

_STUDENTS = 100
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


def measure(request: Request) -> Table:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        wanted = write_class(folder, request.size(_STUDENTS))
        command = [*KATA, "grade", PROBLEM.slug, name, "--out", f"{name}/out", "--feedback", "line"]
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
    cells = len(wanted), right, f"{seconds:.0f} s", f"{peak / 2**20:.0f} MB"
    return Table(["Students", "Verdicts as expected", "Time", "The judge's memory"], [cells])
