"""Time whole runs of the judge."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.table import Request, Table
from benchmarks.timing import KATA, Command, environment, in_turns, seconds
from judge.catalog import all_problems
from judge.languages.toolchains import version
from judge.model.problem import Problem
from judge.model.program import Language
from judge.model.verdict import Verdict
from tests.samples import COMPILED, samples, slug_of, solution

_ROUNDS = 3
_WITH_ITS_MEMORY = """\
import resource, sys
from judge.cli import main
main()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
"""


def core_problems(_: Request) -> Table:
    with tempfile.TemporaryDirectory() as scratch:
        core = [problem for problem in all_problems() if problem.is_core]
        rows = [_problem_row(each, Path(scratch)) for each in core]
    return Table(["Problem", "Accepted", "WA: median, longest", "TLE: median, longest"], rows)


def _problem_row(problem: Problem, folder: Path) -> list[str]:
    commands: dict[str, Command] = {
        each.id: [*KATA, problem.slug, each.path] for each in problem.mistakes
    }
    commands["reference"] = [*KATA, problem.slug, problem.folder / "reference.py"]
    times = in_turns(commands, folder, _ROUNDS, statuses=(0, 1))
    cells = [problem.slug, f"{times['reference']:.2f} s"]
    for verdict in Verdict.WA, Verdict.TLE:
        its = [times[each.id] for each in problem.mistakes if each.verdict is verdict]
        cells.append(f"{median(its):.2f} s, {max(its):.2f} s" if its else "none")
    return cells


def languages(_: Request) -> Table:
    rows = [_language_row(each) for each in COMPILED]
    return Table(["Language", "Toolchain", "First run", "After an edit", "Unchanged"], rows)


def _language_row(language: Language) -> list[str]:
    source = solution(language, "word_search_ii")
    command = [*KATA, "word_search_ii", source.path.name]
    with tempfile.TemporaryDirectory() as scratch:
        folder, edited = Path(scratch), []
        for edit in range(1 + _ROUNDS):
            (folder / source.path.name).write_text(f"{source.text}\n// {edit}", encoding="utf-8")
            edited.append(seconds(command, folder))
        unchanged = [seconds(command, folder) for _ in range(_ROUNDS)]
    times = edited[0], median(edited[1:]), median(unchanged)
    versions = ", ".join(map(version, language.tools))
    return [language.name, versions, *(f"{each:.1f} s" for each in times)]


def worst_files(_: Request) -> Table:
    with tempfile.TemporaryDirectory() as scratch:
        runs = [_cost(path, Path(scratch)) for path in samples("worst")]
    times, megabytes = zip(*runs, strict=True)
    row = len(runs), f"{median(times):.1f} s", f"{max(times):.1f} s", f"{max(megabytes)} MB"
    return Table(["Files", "Median", "Longest", "The judge's peak memory"], [row])


def _cost(path: Path, folder: Path) -> tuple[float, int]:
    """Seconds and megabytes, with the usual search for a repair."""
    command = sys.executable, "-c", _WITH_ITS_MEMORY, slug_of(path), path
    variables = {**environment(folder), "GRIDKATA_SEARCH_S": ""}
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
    return time.perf_counter() - started, int(done.stderr.split()[-1]) // 1024
