"""What a student is told of one file, at each level of revealing."""

import textwrap
from collections.abc import Iterator
from itertools import groupby

from judge.model.diagnosis import Diagnosis
from judge.model.result import Result
from judge.model.verdict import Verdict
from judge.report.causes import diff_of
from judge.report.screen import printable
from judge.report.terminal import plain_report

_PLAIN = Verdict.AC, Verdict.CE
"""Their reports show no test."""


def at_each_level(result: Result) -> dict[str, str]:
    named = result._replace(diagnosis=Diagnosis(result.mistake))
    reports = {
        "verdict": plain_report(result) if result.verdict in _PLAIN else _verdict_alone(result),
        "input": plain_report(result._replace(diagnosis=Diagnosis())),
        "mistake": plain_report(named),
        "line": plain_report(result),
        "repair": plain_report(result) + _repair(result),
    }
    points = "".join(f"{line}\n" for line in _points(result))
    return {level: f"{report}\n{points}" for level, report in reports.items()}


def _verdict_alone(result: Result) -> str:
    return plain_report(result).partition("\n")[0] + "\n"


def _repair(result: Result) -> str:
    if not (mending := result.diagnosis.lead or result.repair):
        return ""
    diff = diff_of(result.source, mending.text)
    said = "This change mends that line:" if result.diagnosis.lead else "This change fixes it:"
    return f"\n{said}\n" + "\n".join(map(printable, diff.split("\n")))


def _points(result: Result) -> Iterator[str]:
    for group, tests in groupby(result.outcomes, key=lambda each: each.family.group):
        earned, possible = result.points[group]
        outcomes = list(tests)
        failed = [f"{each.family.name} ({each.verdict.name})" for each in outcomes if each.failure]
        said = [f"Failed: {', '.join(failed)}."] if failed else []
        if skipped := sum(each.verdict is Verdict.SKIP for each in outcomes):
            said.append(f"Not run: {skipped} of {len(outcomes)}.")
        lead = f"{group.value:<9}{earned:5.1f} of {possible:5.1f}  "
        yield textwrap.fill(lead + " ".join(said), 90, subsequent_indent=" " * len(lead))
    yield f"{'score':<9}{result.score:5} of {100:5}"
