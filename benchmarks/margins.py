"""Prove the threefold margin of each verdict on speed, while the machine's speed swings.

A correct solution must pass with a third of each allowance, and a slow one must fail with three
times as much. A folder holds other people's files, in a subfolder for each problem.

nox -s margins [-- LANGUAGE... | FOLDER]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.neighbour import start_a_neighbour
from benchmarks.solutions import Known, known_solutions
from judge.authoring.margins import tightest_test, with_triple_limits
from judge.catalog import find_problem
from judge.judging import judge, submit
from judge.judging.failures import why_too_slow
from judge.languages import all_languages
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.process import sandbox
from judge.system.process.confinement import confined
from judge.system.source import read_source


def narrow_margin(known: Known) -> str:
    """Empty if the margin is wide."""
    submission = submit(known.problem, known.source, Options(score=False))
    if not known.too_slow_for:
        tight = tightest_test(submission)
        return f"{tight.family.name}: {why_too_slow(tight)}" if tight else ""
    outcome = with_triple_limits(submission, known.too_slow_for)
    ratios = ", ".join(f"{each.ratio:.1f}" for each in outcome.timings)
    return "" if outcome.verdict is Verdict.TLE else f"it passes, with ratios of {ratios}"


def judged_files(folder: Path) -> Iterator[Known]:
    """Those that are accepted, or too slow for a speed test."""
    for path in sorted(folder.glob("*/*")):
        problem, source = find_problem(path.parent.name), read_source(path)
        result = judge(problem, source, Options(score=False))
        label, test = f"{path.parent.name}/{path.name}", result.failed_test
        if not result.failure:
            yield Known(label, problem, source)
        elif test and test.verdict is Verdict.TLE and test.family.group.is_about_speed:
            yield Known(label, problem, source, test.family)
        else:
            print(f"{label} is {result.verdict.name}, and is left out", file=sys.stderr)


def holds(title: str, solutions: Iterator[Known]) -> bool:
    counts, wide = Counter[bool](), Counter[bool]()
    for known in solutions:
        is_slow, narrow = bool(known.too_slow_for), narrow_margin(known)
        counts[is_slow] += 1
        wide[is_slow] += not narrow
        if narrow:
            print(f"{title}, {known.label}: {narrow}", file=sys.stderr)
    cells = [f"{wide[is_slow]} of {counts[is_slow]}" for is_slow in (False, True)]
    print(f"| {title} | {' | '.join(cells)} |", flush=True)
    return wide.total() == counts.total()


def main(names: list[str]) -> int:
    start_a_neighbour()
    print("| Files | Accepted, with the margin | Too slow, with the margin |\n| --- | --- | --- |")
    if names and (folder := Path(names[0])).is_dir():
        with confined(sandbox([])):
            return not holds(folder.name, judged_files(folder))
    names = names or [each.name for each in all_languages()]
    return sum(not holds(name, known_solutions(name)) for name in names) > 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
