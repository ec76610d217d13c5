"""Naming a slow mistake, by the input that provokes it."""

from collections.abc import Sequence

from judge.catalog.loading import load_symptoms
from judge.diagnosis.experiments import Experiments
from judge.diagnosis.naming import only
from judge.model.problem import Mistake
from judge.model.result import Outcome
from judge.model.symptom import Slowdown
from judge.model.verdict import Group, Verdict

_SLOWDOWN = 5
_CONTROL_LIMIT_S = 0.6
_LEAST_SLOW_S = 0.04
_COMPILED_REPEATS = 40
_STEADY_S = 0.2
"""Interpreted code that runs this long need not be timed twice."""


def name_slow_mistake(experiments: Experiments, outcomes: Sequence[Outcome]) -> Mistake | None:
    """The mistake whose provoking input is what slows it down."""
    failed = [outcome for outcome in outcomes if outcome.failure]
    if any(outcome.verdict is not Verdict.TLE for outcome in failed):
        return None
    if any(outcome.family.group in (Group.EXAMPLES, Group.SMALL) for outcome in failed):
        return None
    symptoms = load_symptoms(experiments.problem)
    repeats = _COMPILED_REPEATS if experiments.submission.language.slowness else 1
    passed = {outcome.family.name for outcome in outcomes if outcome.verdict is Verdict.AC}
    # Those whose own test it failed come first. The others may have slowed it on another test.
    for own_test_passed in False, True:
        provoked = [
            mistake
            for mistake in experiments.problem.mistakes
            if (mistake.test in passed) is own_test_passed
            and isinstance(symptom := symptoms.get(mistake.id), Slowdown)
            and _is_provoked(experiments, symptom, repeats)
        ]
        if provoked:
            return only(provoked)
    return None


def _is_provoked(experiments: Experiments, symptom: Slowdown, repeats: int) -> bool:
    control_s = _CONTROL_LIMIT_S
    for _ in range(2):  # The first time may include a just-in-time compiler's work.
        control = experiments.checker.check(symptom.control, _CONTROL_LIMIT_S, repeats)
        if control.failure:
            return False
        control_s = min(control_s, control.cpu_s)
        if repeats == 1 and control_s > _STEADY_S:
            break
    limit_s = max(_SLOWDOWN * control_s, _LEAST_SLOW_S)
    fault = experiments.checker.worker.run(symptom.provoking, limit_s, repeats).fault
    return fault is not None and fault.kind == "cpu"
