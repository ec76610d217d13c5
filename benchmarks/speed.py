"""Time whole runs of the judge, beside other judges and beside the floor.

nox -s bench [-- PROBLEM...]
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.solutions import chosen_problems
from benchmarks.timing import KATA, Command, environment, in_turns, seconds
from judge.catalog.hidden_tests import generate
from judge.model.problem import Problem
from judge.model.submission import DEFAULT_SEED
from judge.model.verdict import Verdict
from judge.system.pace import pace_now
from tests.samples import samples, slug_of

_ROUNDS = 7
_MEASURED = """\
import resource, sys
from judge.cli import main
main()
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=sys.stderr)
"""
_FLOOR = """\
import json, sys, mine
sys.setrecursionlimit(10**6)
for case in json.load(open("cases.json")):
    {call}
"""


def floor(problem: Problem, folder: Path) -> Command:
    """One process that reads the hidden cases, calls the solution, and checks nothing."""
    cases = [case for family in problem.tests() for case in generate(problem, family, DEFAULT_SEED)]
    name, method = problem.signature.name, problem.signature.method
    call = f"mine.Solution().{name}(**case)"
    if method:
        call = f"fed = case.pop({method.feed!r}); list(map(mine.{name}(**case).{method.name}, fed))"
    if problem.signature.operations:
        call = (
            f"(_, *names), (first, *rest) = case.values(); it = mine.{name}(*first); "
            "[getattr(it, name)(*given) for name, given in zip(names, rest)]"
        )
    (folder / "cases.json").write_text(json.dumps(cases))
    (folder / "floor.py").write_text(_FLOOR.format(call=call))
    return sys.executable, "floor.py"


def after_a_save(problem: Problem, folder: Path) -> float:
    """From writing the file to the end of the report."""
    path, times = folder / "mine.py", []
    command = [*KATA, "watch", problem.slug, path.name]
    with subprocess.Popen(
        command, cwd=folder, env=environment(folder), stdout=subprocess.PIPE
    ) as watch:
        assert watch.stdout
        started = 0.0
        for _ in range(1 + _ROUNDS):
            next(line for line in watch.stdout if line.startswith(b"Watching"))
            times.append(time.perf_counter() - started)
            time.sleep(0.1)
            started = time.perf_counter()
            path.write_text(path.read_text() + "\n")
        watch.terminate()
    return median(times[1:])


def failing_times(problem: Problem, folder: Path) -> list[str]:
    """For WA and for TLE, as multiples of an accepted run in the same turns: median and worst."""
    commands: dict[str, Command] = {
        each.id: [*KATA, problem.slug, each.path] for each in problem.mistakes
    }
    times = in_turns({"": [*KATA, problem.slug, "mine.py"], **commands}, folder, 3, (0, 1))
    cells = []
    for verdict in Verdict.WA, Verdict.TLE:
        ratios = [
            times[each.id] / times[""] for each in problem.mistakes if each.verdict is verdict
        ]
        cells.append(f"{median(ratios):.1f}, {max(ratios):.1f}" if ratios else "")
    return cells


def worst_files(folder: Path) -> None:
    print("\n| File | Time | The judge's memory |\n| --- | --- | --- |")
    for path in [*samples("worst"), *samples("set_up")]:
        slug = slug_of(path)
        command = sys.executable, "-c", _MEASURED, slug, path
        variables = {**environment(folder), "GRIDKATA_SEARCH_S": ""}
        if path.suffix != ".py":  # Its build is not counted.
            subprocess.run(command, cwd=folder, env=variables, capture_output=True)
        started = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True)
        took_s, kilobytes = time.perf_counter() - started, int(done.stderr.split()[-1])
        print(f"| {path.stem} | {took_s:.1f} s | {kilobytes // 1024} MB |", flush=True)


def row(problem: Problem, folder: Path) -> list[str]:
    shutil.copy(problem.folder / "reference.py", folder / "mine.py")
    ours = [*KATA, problem.slug, "mine.py"]
    first_s = seconds(ours, folder)
    floor_s, accepted_s = in_turns(
        {"floor": floor(problem, folder), "ours": ours}, folder, _ROUNDS
    ).values()
    target_s = 1.5 * floor_s + 0.15
    return [
        f"{pace_now():.1f}",
        f"{floor_s:.2f}",
        f"{accepted_s:.2f} ({accepted_s / target_s:.2f})",
        f"{first_s:.2f}",
        f"{after_a_save(problem, folder):.2f}",
        *failing_times(problem, folder),
    ]


def main(names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        if not names:
            peers.compare(Path(scratch))
        print("\nIn seconds. In brackets: as a share of 1.5 times the floor plus 0.15 s.")
        print("WA and TLE are multiples of AC: the median of its mistakes, and the worst.\n")
        print("| Problem | Pace | Floor | AC | AC, first run | AC in watch | WA | TLE |")
        print(f"|{' --- |' * 8}")
        for problem in chosen_problems(names):
            print(f"| {problem.slug} | {' | '.join(row(problem, Path(scratch)))} |", flush=True)
        if not names:
            worst_files(Path(scratch))


if __name__ == "__main__":
    main(sys.argv[1:])
