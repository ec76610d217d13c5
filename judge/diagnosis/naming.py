"""Naming a mistake by how it behaves. A wrong name is worse than none, so a tie gives none."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.loading import load_symptoms
from judge.catalog.solutions import trusted_solver
from judge.diagnosis.experiments import Experiments, Probe
from judge.languages.outline import outline_of
from judge.languages.parsing import Tree
from judge.model.problem import Mistake
from judge.model.result import Failure, Outcome
from judge.model.signature import Case
from judge.model.symptom import Slowdown, WrongAnswers
from judge.model.verdict import Group, Verdict

_SAMPLE_PER_TEST = 10
_LEAST_EXPOSURES = 2
# How often a submission must fail a mistake's own test, as a share of how often the mistake does.
_SHARE, _SHARE_IN_ANOTHER_ORDER = 0.8, 0.4

_SLOWDOWN = 5
_CONTROL_LIMIT_S = 0.6
_LEAST_SLOW_S = 0.04
_COMPILED_REPEATS = 40
_STEADY_S = 0.2
"""Interpreted code that runs this long need not be timed twice."""


def name_wrong_mistake(
    experiments: Experiments, survey: Sequence[Probe], shown: Failure
) -> Mistake | None:
    """The mistake that explains every wrong answer, and whose own test is failed as it fails it."""
    problem, (_, source, language, _) = experiments.problem, experiments.submission
    failures = [shown, *_sample(survey)]
    if any(failure.verdict in (Verdict.RE, Verdict.CE) for failure in failures):
        return None
    wrong = [failure for failure in failures if failure.verdict is Verdict.WA]
    if not all(f.case and problem.signature.is_an_answer(f.case, f.got) for f in wrong):
        return None
    symptoms = load_symptoms(problem)
    # A witness is made for our own order of search, so another need not fall for it.
    witnesses = [mistake.witness for mistake in problem.mistakes]

    def fits(mistake: Mistake) -> bool:
        probes = [
            probe for probe in survey if probe.test == mistake.test and probe.case not in witnesses
        ]
        if not any(probe.failure for probe in probes):
            return False
        symptom = symptoms.get(mistake.id)
        outlives_a_call = isinstance(symptom, WrongAnswers) and symptom.outlives_a_call
        if experiments.is_stateful and not outlives_a_call:
            return False
        imitate = trusted_solver(mistake.path, problem.signature, forgetful=outlives_a_call)
        if not isinstance(symptom, WrongAnswers):
            symptom = WrongAnswers(
                lambda case, _, got: problem.is_right(case, next(imitate([case])), got)
            )
        if not all(f.case and symptom.explains(f.case, f.expected, f.got) for f in wrong):
            return False
        if symptom.in_code and not symptom.in_code(outline_of(Tree(language.grammar, source.text))):
            return False
        cases = [probe.case for probe in probes]
        right = map(problem.is_right, cases, reference_solver(problem)(cases), imitate(cases))
        exposing = [case for case, is_right in zip(cases, right, strict=True) if not is_right]
        failed = [probe.case for probe in probes if probe.failure]
        return _fails_alike(failed, exposing, symptom.depends_on_order)

    return _only(m for m in problem.mistakes if m.verdict is Verdict.WA and fits(m))


def _fails_alike(failed: Sequence[Case], exposing: Sequence[Case], depends_on_order: bool) -> bool:
    """Another order of search falls for the same traps, but in other orientations."""
    if len(exposing) < _LEAST_EXPOSURES:
        return False
    traps = set(map(_trap, exposing))
    share = _SHARE_IN_ANOTHER_ORDER if depends_on_order else _SHARE
    sprung = traps.intersection(map(_trap, failed))
    return len(failed) >= share * len(exposing) and len(sprung) >= _SHARE * len(traps)


def _trap(case: Case) -> str:
    """The same for a board however it is turned, and for a word from either end."""
    return "".join(sorted(filter(str.isalnum, repr(case))))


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
            return _only(provoked)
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


def _sample(survey: Sequence[Probe]) -> Iterable[Failure]:
    """Failures from every test, spread over its sizes."""
    by_test = sorted(survey, key=lambda probe: probe.test)
    for _, probes in groupby(by_test, key=lambda probe: probe.test):
        failures = [probe.failure for probe in probes if probe.failure]
        yield from failures[:: len(failures) // _SAMPLE_PER_TEST + 1]
        yield from (failure for failure in failures if failure.verdict is not Verdict.WA)


def _only(mistakes: Iterable[Mistake]) -> Mistake | None:
    fitting = list(mistakes)
    return fitting[0] if len(fitting) == 1 else None
