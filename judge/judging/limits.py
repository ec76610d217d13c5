"""The first rule of speed: a generous limit of CPU time, which only a runaway meets."""

from judge.model.problem import Family
from judge.model.program import Language, Limit
from judge.model.submission import Options
from judge.system.pace import usual_pace

SPEED_RULE = 2
"""A grading folder keeps this number, so that it can say why a grade has changed."""
MARGIN = 3
"""A correct solution stays this many times under both rules, and a slow one goes so far over."""


def pace_of(options: Options) -> float:
    return options.pace or usual_pace()


def limit_of(family: Family, language: Language, pace: float) -> Limit:
    budget_s, repeats = family.budget_s, 1
    if family.compiled and language.slowness:
        budget_s, repeats = family.compiled.budget_s * language.slowness, family.compiled.repeats
    return Limit(float(f"{budget_s * pace:.2g}"), repeats)
