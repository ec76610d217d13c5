"""Count the failing files in a folder that get a line, and print each finding to be checked.

nox -s real_files -- FOLDER [--fix]    where FOLDER holds PROBLEM/FILE. They run in the sandbox.
"""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.searching import print_the_winners, searched
from judge.catalog import find_problem
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.report.causes import diff_of
from judge.system.process import sandbox
from judge.system.process.confinement import confined
from judge.system.source import read_source


def describe(result: Result, took_s: float) -> None:
    mistake, repair, lead, reason, _ = result.diagnosis
    path, name = result.source.path, mistake.id if mistake else "no name"
    print(f"## {path.parent.name}/{path.name}: {result.verdict.name}, {name}, {took_s:.1f} s")
    for suspect in result.diagnosis.blamed:
        print(suspect.in_words)
    if lead:
        print(f"Lead: {lead.evidence}")
    if reason:
        print(reason.text)
    if mending := repair or lead:
        rows = diff_of(result.source, mending.text).split("\n")[2:]
        print(
            *(f"  {each[0]} {each[1:].strip()}" for each in rows if each[:1] in ("+", "-")),
            sep="\n",
        )
    sys.stdout.flush()


def row(title: str, runs: Sequence[tuple[Result, float]]) -> str:
    found = [each.diagnosis for each, _ in runs]
    repaired = [took_s for each, took_s in runs if each.repair]
    others = [took_s for each, took_s in runs if not each.repair]
    counts = [
        len(runs),
        sum(bool(each.blamed) for each in found),
        len(repaired),
        sum(bool(each.reason) for each in found),
        sum(bool(each.mistake) for each in found),
    ]
    times = [f"{median(each):.1f} s" if each else "" for each in (repaired, others)]
    return f"| {title} | {' | '.join(map(str, [*counts, *times]))} |"


def main(folder: str, *flags: str) -> None:
    groups: dict[str, list[tuple[Result, float]]] = {}
    with confined(sandbox()):
        for path in sorted(Path(folder).glob("*/*")):
            result, took_s = searched(
                find_problem(path.parent.name), read_source(path), "--fix" in flags
            )
            describe(result, took_s)
            if result.verdict in (Verdict.WA, Verdict.RE):
                kind = "Scripts" if result.submission.language.is_script else "Compiled"
                for title in "All", kind:
                    groups.setdefault(title, []).append((result, took_s))
    heads = "Files", "WA or RE", "A line", "A whole repair", "A reason", "A name"
    print(f"\n| {' | '.join(heads)} | Median, repaired | Median, not |\n|{' --- |' * 8}")
    print(*(row(title, groups[title]) for title in sorted(groups)), sep="\n")
    print_the_winners(result for result, _ in groups.get("All", ()))


if __name__ == "__main__":
    main(*sys.argv[1:])
