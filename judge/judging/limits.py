"""A test's budget, made into a limit for one language on this machine."""

from judge.model.problem import Family
from judge.model.program import Language, Limit
from judge.model.submission import Options
from judge.system.pace import usual_pace

_HEAD_START_S = 0.15
"""Room for what is paid only once, such as collecting the garbage of the test before."""


def pace_of(options: Options) -> float:
    return options.pace or usual_pace()


def limit_of(family: Family, language: Language, pace: float) -> Limit:
    budget_s, repeats = family.budget_s, 1
    if family.compiled and language.slowness:
        budget_s, repeats = family.compiled.budget_s * language.slowness, family.compiled.repeats
    head_start_s = _HEAD_START_S * (language.slowness or 1) * pace if family.is_even else None
    return Limit(float(f"{budget_s * pace:.2g}"), repeats, pace, head_start_s)


def with_set_up(limit: Limit, family: Family, set_up_s: float, calls: int) -> Limit:
    """A speed test gets less to spare, since a slow solution could use what is left over."""
    extra_s = set_up_s * calls * limit.repeats * (1.5 if family.group.is_about_speed else 3)
    head_start_s = limit.head_start_s and limit.head_start_s + extra_s
    return limit._replace(cpu_s=round(limit.cpu_s + extra_s, 4), head_start_s=head_start_s)


def with_leeway(limit: Limit, family: Family) -> Limit:
    """Calls are repeated only to show up the slow mistakes, and those have been ruled out."""
    return limit.times(family.leeway)._replace(repeats=1)
