"""Naming a mistake by how it behaves, and by what its repair mends.

A wrong name is worse than none, so a tie gives none.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.loading import load_symptoms
from judge.catalog.solutions import Solver, trusted_solver
from judge.diagnosis.experiments import Probe
from judge.languages.outline import outline_of
from judge.languages.parsing import Tree
from judge.model.problem import Mistake, Problem
from judge.model.program import ran_away
from judge.model.repair import Concern
from judge.model.result import Failure, Result
from judge.model.signature import Case
from judge.model.size import size
from judge.model.symptom import Symptom, WrongAnswers
from judge.model.verdict import Verdict

_SAMPLE_PER_TEST = 10
_LEAST_EXPOSURES = _SMALLEST = 2
# How often a submission must fail a mistake's own test, as a share of how often the mistake does.
_SHARE, _SHARE_IN_ANOTHER_ORDER = 0.8, 0.4

_DECISIVE_SHARE, _APPARENT_SHARE = 0.4, 0.85
_BEYOND_DOUBT = (
    Concern.EXISTING_CHILD,
    Concern.IN_PLACE,
    Concern.REVERSAL,
    Concern.SHARED_NODES,
    Concern.WIDTH,
)
"""Such a repair names its mistake whatever the answers were."""


@dataclass
class Evidence:
    """What the experiments showed."""

    survey: Sequence[Probe] = ()
    is_stateful: bool = False
    apparent: Collection[Concern] = ()
    """Faults that show in the code, though no repair has proved them."""


def name_wrong_mistake(result: Result, evidence: Evidence) -> Mistake | None:
    """A mistake that the repair mends comes before one that only behaves like the submission."""
    known = [each for each in result.problem.mistakes if each.verdict is Verdict.WA]
    symptoms = load_symptoms(result.problem)
    possible = [_Possibility(each, symptoms.get(each.id), result, evidence) for each in known]
    possible = [each for each in possible if not each.is_ruled_out()]
    # Each of these counts only if the ones before it find nothing.
    for fits in _Possibility.is_mended, _Possibility.behaves_alike, _Possibility.is_apparent:
        if fitting := list(filter(fits, possible)):
            for further in _Possibility.behaves_alike, _Possibility.explains_what_is_shown:
                fitting = list(filter(further, fitting)) or fitting if fitting[1:] else fitting
            return only(each.mistake for each in fitting)
    return None


def imitator_of(problem: Problem, mistake: Mistake) -> Mistake | None:
    symptom = load_symptoms(problem).get(mistake.id)
    named = symptom.imitated_by if isinstance(symptom, WrongAnswers) else None
    return next((each for each in problem.mistakes if each.id == named), None)


class _Possibility:
    def __init__(
        self, mistake: Mistake, symptom: Symptom | None, result: Result, evidence: Evidence
    ) -> None:
        assert result.failure
        self.mistake, self._result, self._evidence = mistake, result, evidence
        self._failures = [result.failure, *_sample(evidence.survey)]
        self._wrong = [each for each in self._failures if each.verdict is Verdict.WA]
        if not isinstance(symptom, WrongAnswers):
            symptom = WrongAnswers(
                lambda case, _, got: result.problem.is_right(case, next(self._imitate([case])), got)
            )
        self._symptom: WrongAnswers = symptom

    def is_ruled_out(self) -> bool:
        """Many faults lose paths as a forgotten unmarking does, but their repairs lie elsewhere."""
        repair = self._result.repair
        return bool(repair and repair.marks_are_sound and self.mistake.repair is Concern.UNMARK)

    def explains_what_is_shown(self) -> bool:
        return self._explains(self._failures[0])

    def is_mended(self) -> bool:
        """Whether the repair is this mistake's, and some of what went wrong is its doing."""
        repair, concern = self._result.repair, self.mistake.repair
        if not repair or concern not in repair.concerns | repair.touches:
            return False
        never_ends = any(ran_away(each.verdict, each.kind) for each in self._failures)
        if concern in _BEYOND_DOUBT or (never_ends and concern is Concern.MARK):
            return True
        if concern in repair.concerns:
            only_crashes = not self._wrong and concern is Concern.UNMARK
            return only_crashes or any(map(self._explains, self._wrong))
        if concern is Concern.LOWER_BOUND and self._wrong[1:]:  # Its crashes are its doing too.
            return self._explains_share(_SHARE, self._wrong)
        return self._explains_share(_SHARE, self._failures)

    def _explains_share(self, share: float, of: Sequence[Failure]) -> bool:
        """It stops at one miss too many, since a symptom can be slow to rule out a large input."""
        misses_allowed = len(self._wrong) - share * len(of)
        left = sorted(self._wrong, key=lambda each: size(each.case or {}), reverse=True)
        while left and misses_allowed >= 0:
            misses_allowed -= not self._explains(left.pop())
        return misses_allowed >= 0

    def is_apparent(self) -> bool:
        """Whether it is plain from one answer, or from the code and most of the answers."""
        if not self._symptom.is_decisive and self.mistake.repair not in self._evidence.apparent:
            return False
        if self._symptom.is_decisive:
            is_stateful = self._evidence.is_stateful
            return not is_stateful and self._explains_share(_DECISIVE_SHARE, self._failures)
        own = [probe.failure for probe in self._evidence.survey if probe.test == self.mistake.test]
        return self.mistake.repair in _BEYOND_DOUBT or (
            (any(own) or not own) and self._explains_share(_APPARENT_SHARE, self._failures)
        )

    def behaves_alike(self) -> bool:
        """Whether it explains every wrong answer, and its own test is failed as it fails it."""
        problem, source, language, _ = self._result.submission
        symptom = self._symptom
        if not self._wrong or any(
            each.verdict in (Verdict.RE, Verdict.CE) for each in self._failures
        ):
            return False
        if self._evidence.is_stateful and not symptom.outlives_a_call:
            return False
        # A witness is made for our own order of search, so another need not fall for it.
        witnesses = [mistake.witness for mistake in problem.mistakes]
        own = (probe for probe in self._evidence.survey if probe.test == self.mistake.test)
        probes = [probe for probe in own if probe.case not in witnesses]
        failed = [probe.case for probe in probes if probe.failure]
        if not failed or not all(map(self._explains, self._wrong)):
            return False
        failing = (each.case for each in self._wrong if each.case)
        if symptom.is_telling and not _shows_itself(symptom.is_telling, list(failing)):
            return False
        if symptom.in_code and not symptom.in_code(outline_of(Tree(language.grammar, source.text))):
            return False
        cases = [probe.case for probe in probes]
        right = map(problem.is_right, cases, reference_solver(problem)(cases), self._imitate(cases))
        exposing = [case for case, is_right in zip(cases, right, strict=True) if not is_right]
        return _fails_alike(failed, exposing, symptom.depends_on_order)

    def _explains(self, failure: Failure) -> bool:
        case, signature = failure.case, self._result.problem.signature
        if not case or not signature.is_an_answer(case, failure.got):
            return False
        return self._symptom.explains(case, failure.expected, failure.got)

    @cached_property
    def _imitate(self) -> Solver:
        signature, forgetful = self._result.problem.signature, self._symptom.outlives_a_call
        return trusted_solver(self.mistake.path, signature, forgetful)


def _shows_itself(is_telling: Callable[[Case], bool], failing: Sequence[Case]) -> bool:
    """Failing only the smallest input leaves nothing to tell apart."""
    return any(map(is_telling, failing)) or max(map(size, failing)) <= _SMALLEST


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


def _sample(survey: Sequence[Probe]) -> Iterable[Failure]:
    """Failures from every test, spread over its sizes."""
    by_test = sorted(survey, key=lambda probe: probe.test)
    for _, probes in groupby(by_test, key=lambda probe: probe.test):
        failures = [probe.failure for probe in probes if probe.failure]
        yield from failures[:: len(failures) // _SAMPLE_PER_TEST + 1]
        yield from (failure for failure in failures if failure.verdict is not Verdict.WA)


def only(mistakes: Iterable[Mistake]) -> Mistake | None:
    fitting = list(mistakes)
    return fitting[0] if len(fitting) == 1 else None
