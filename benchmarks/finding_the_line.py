"""Count the failing files for which the judge finds the line, a repair and a name."""

import time
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

from benchmarks.table import Request, Table, log, share
from judge.catalog import find_problem
from judge.diagnosis import diagnose, search_allowance_s
from judge.judging import judge
from judge.model.program import Source
from judge.model.result import Result
from judge.model.submission import Options
from judge.model.verdict import Verdict
from judge.system.process import sandbox
from judge.system.process.confinement import confined
from judge.system.source import read_source
from tests.samples import Slip, slips

_SLIPS, _FAILING_FILES = 50, 60


class Run(NamedTuple):
    label: str
    result: Result
    took_s: float
    """From the first build to the end of the search."""


def in_failing_files(request: Request) -> Table:
    with confined(sandbox()):
        runs = [
            _run(f"{path.parent.name}/{path.name}", path.parent.name, read_source(path))
            for path in request.sample(request.failing, _FAILING_FILES)
        ]

    def cells(runs: Sequence[Run]) -> list[str]:
        return [
            share(run.result.diagnosis.blamed for run in runs),
            share(run.result.repair for run in runs),
            share(run.result.mistake for run in runs),
        ]

    wrong = [run for run in runs if run.result.verdict in (Verdict.WA, Verdict.RE)]
    return _by_kind_of_language(["Given a line", "Repaired", "Given a name"], wrong, cells)


def in_slips(request: Request) -> Table:
    chosen = {slip.name: slip for slip in request.sample(slips(), _SLIPS)}
    runs = [_run(slip.name, slip.problem, slip.source) for slip in chosen.values()]

    def cells(runs: Sequence[Run]) -> list[str]:
        pairs = [(chosen[run.label], run.result) for run in runs]
        return [
            share(result.repair for _, result in pairs),
            share(_has_the_line(slip, result) for slip, result in pairs if result.repair),
            share(_has_a_fair_name(slip, result) for slip, result in pairs if slip.mistake),
            share(not _has_a_fair_name(slip, result) for slip, result in pairs if result.mistake),
        ]

    headings = ["Repaired", "On the slip's line", "Known mistakes named", "Wrong names"]
    return _by_kind_of_language(headings, runs, cells)


def _run(label: str, slug: str, source: Source) -> Run:
    """Search as a failing run does or, in a compiled language, as `kata fix` does."""
    started = time.monotonic()
    result = judge(find_problem(slug), source, Options(score=False))
    language = result.submission.language
    result = diagnose(result, search_s=search_allowance_s(language, not language.is_script))
    took_s = time.monotonic() - started
    name = result.mistake.id if result.mistake else "no name"
    log(f"{label}: {result.verdict.name}, {name}.", *(e.in_words for e in result.diagnosis.blamed))
    return Run(label, result, took_s)


def _by_kind_of_language(
    headings: Sequence[str], runs: Sequence[Run], cells: Callable[[Sequence[Run]], list[str]]
) -> Table:
    groups: dict[str, list[Run]] = {}
    for run in runs:
        title = "Interpreted" if run.result.submission.language.is_script else "Compiled"
        groups.setdefault(title, []).append(run)
    rows = [
        [title, *cells(group), f"{median(run.took_s for run in group):.1f} s"]
        for title, group in sorted(groups.items(), reverse=True)
    ]
    return Table(["Languages", *headings, "Median time"], rows)


def _has_a_fair_name(slip: Slip, result: Result) -> bool:
    return result.mistake is not None and result.mistake.id in (slip.mistake, *slip.also_fair)


def _has_the_line(slip: Slip, result: Result) -> bool:
    """Where the slip removes lines, the line on either side of the gap counts."""
    matcher = SequenceMatcher(None, slip.correct.split("\n"), slip.source.text.split("\n"))
    lines: set[int] = set()
    for kind, _, _, start, end in matcher.get_opcodes():
        if kind == "delete":
            lines.update((start, start + 1))
        elif kind != "equal":
            lines.update(range(start + 1, end + 1))
    return any(each.line in lines for each in result.diagnosis.blamed)
