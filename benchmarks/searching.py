"""What the benchmarks of the search for a repair share."""

import time
from collections import Counter
from collections.abc import Iterable

from judge.diagnosis import diagnose, search_allowance_s
from judge.diagnosis.repair.edits import KINDS
from judge.judging import judge
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.model.submission import Options


def searched(problem: Problem, source: Source, is_asked_for: bool = False) -> tuple[Result, float]:
    """As a failing run does it or, in a compiled language, as `kata fix` does.

    With the seconds that all of it takes, from the first build to the end of the search.
    """
    began = time.monotonic()
    result = judge(problem, source, Options(score=False))
    language = result.submission.language
    search_s = search_allowance_s(language, is_asked_for or not language.is_script)
    return diagnose(result, search_s=search_s), time.monotonic() - began


def print_the_winners(results: Iterable[Result]) -> None:
    wins = Counter({kind.__name__: 0 for kind in KINDS})
    for _, repair, lead, _, _ in (each.diagnosis for each in results):
        if repair:
            wins.update(repair.kinds)
        elif lead:
            wins[lead.kind] += 1
    print("\nThe kinds of edit, by the repairs and leads that they were part of:")
    print(", ".join(f"{kind} {count}" for kind, count in wins.most_common()))
