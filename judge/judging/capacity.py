"""Files with arrays of a fixed size: these can be too small, or take long to allocate."""

import re

from judge.catalog.hidden_tests import hidden_test
from judge.judging.limits import pace_of
from judge.judging.worker import Worker
from judge.model.problem import Family
from judge.model.program import Limit, Source
from judge.model.result import Note
from judge.model.size import size
from judge.model.submission import Submission

_SIGNS = (
    r"\d[\d_']{3}",  # 100005, 100_005
    r"\d[eE]\+?\d",  # 1e5
    r"\d\s*\*+\s*\d",  # 200 * 200, 10**5
    r"\d[uUlLn]*\s*<<\s*[12]\d",  # 1 << 20
    r"0[xX][\da-fA-F]{3}",
    r"[pP]ow\(\s*\d",
    r"\bu?short\b|[iI]nt16",  # Such a type cannot number more than 65,536 nodes.
)
_LEAST_SET_UP_S, _MOST_SET_UP_S = 0.0003, 0.025
_CALLS_TIMED = 8


def may_have_a_fixed_size(source: Source) -> bool:
    """It errs towards yes, which costs only time."""
    texts = source.text, *(text for _, text in source.companions)
    return any(re.search("|".join(_SIGNS), text) for text in texts)


def set_up_time_s(submission: Submission, worker: Worker) -> float:
    """What each call costs however small its input is, or 0 if no allowance is made for that.

    None is made in Python, where filling such an array for every input would take minutes.
    """
    problem, source, language, options = submission
    if not language.slowness or not may_have_a_fixed_size(source):
        return 0.0
    pace, timed = pace_of(options), []
    smallest = min(hidden_test(problem, problem.tests()[0], options.seed).cases, key=size)
    for most_s in 4 * _MOST_SET_UP_S, _MOST_SET_UP_S:  # The first round also warms it up.
        run = worker.run([smallest] * _CALLS_TIMED, Limit(most_s * pace * _CALLS_TIMED))
        if run.fault:
            return 0.0
        timed.append(run.cpu_s / _CALLS_TIMED)
    return min(timed) if min(timed) > _LEAST_SET_UP_S * pace else 0.0


def note_too_small(failed: Family) -> Note:
    text = (
        f"It failed only {failed.name}, whose input is {failed.about}. An array of a fixed size, "
        "or a narrow type such as short, is probably too small for that."
    )
    return Note("too_small_for_the_bounds", text)


def note_set_up(set_up_s: float) -> Note:
    text = (
        f"Each call takes {set_up_s * 1000:.1f} ms even on a tiny input, probably to allocate a "
        "large array. The time limits were extended for that. Size the array from the input."
    )
    return Note("slow_set_up", text)
