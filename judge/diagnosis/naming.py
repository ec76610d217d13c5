"""Naming a mistake. The answers and the code each support it, refute it or say nothing.

One rule combines them: the mistake with the most support in all is named. A wrong name is worse
than none, so a tie gives none.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import groupby

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.loading import load_symptoms
from judge.catalog.solutions import Solver, trusted_solver
from judge.diagnosis.experiments import Survey, Trial
from judge.diagnosis.repair.edits.editor import Editor
from judge.diagnosis.signs import Signs, Stance
from judge.languages.outline import outline_of
from judge.model.problem import Mistake
from judge.model.program import OVERSIZED, ran_away
from judge.model.repair import Concern
from judge.model.result import Failure, Result
from judge.model.signature import Case
from judge.model.symptom import Symptom, WrongAnswers
from judge.model.types import size
from judge.model.verdict import Verdict

_SAMPLE_PER_TEST = 10
_LEAST_EXPOSURES = _SMALLEST = 2
# How often a submission must fail a mistake's own test, as a share of how often the mistake does.
_SHARE, _SHARE_IN_ANOTHER_ORDER = 0.8, 0.4
_PLAUSIBLE_SHARE = 0.4
"""A mistake that could not give this share of the wrong answers is not their main cause."""


def name_wrong_mistake(result: Result, survey: Survey, editor: Editor | None) -> Mistake | None:
    """Without an editor, the file is too large to be read."""
    symptoms, signs = load_symptoms(result.problem), Signs(editor) if editor else None
    known = (each for each in result.problem.mistakes if each.verdict is Verdict.WA)
    possible = [_Possibility(each, symptoms.get(each.id), result, survey) for each in known]
    in_code = {each.mistake.id: each.by_the_code(editor, signs) for each in possible}
    support = {}
    for each in possible:
        code = in_code[each.mistake.id]
        is_imitated = in_code.get(each.symptom.imitated_by or "", Stance.SILENT) > Stance.SILENT
        if code is not Stance.REFUTES and not is_imitated:
            support[each.mistake.id] = code + each.by_the_answers(needs_support=not code)
    most = max(support.values(), default=0)
    best = [each.mistake for each in possible if support.get(each.mistake.id) == most > 0]
    return best[0] if len(best) == 1 else None


class _Possibility:
    def __init__(
        self, mistake: Mistake, symptom: Symptom | None, result: Result, survey: Survey
    ) -> None:
        assert result.failure
        self.mistake, self._result, self._survey = mistake, result, survey
        # An answer that was too large to read is no evidence either way.
        self._failures = [
            result.failure,
            *(f for f in _sample(survey.trials) if f.kind != OVERSIZED),
        ]
        self._wrong = [each for each in self._failures if each.verdict is Verdict.WA]
        if not isinstance(symptom, WrongAnswers):
            symptom = WrongAnswers(
                lambda case, _, got: result.problem.is_right(case, next(self._imitate([case])), got)
            )
        self.symptom: WrongAnswers = symptom

    def by_the_code(self, editor: Editor | None, signs: Signs | None) -> Stance:
        if not editor or not signs:
            return Stance.REFUTES if self.symptom.in_code else Stance.SILENT
        if self.symptom.in_code and not self.symptom.in_code(outline_of(editor.code.tree)):
            return Stance.REFUTES
        return signs.stance_on(self.mistake.repair)

    def by_the_answers(self, needs_support: bool) -> Stance:
        """If it `needs_support`, no time is spent on telling silence from refuting."""
        if self._behaves_alike():
            return Stance.SUPPORTS
        if self.symptom.is_decisive and not self._survey.is_stateful:
            return Stance.SUPPORTS if self._explains_enough_of(self._failures) else Stance.REFUTES
        never_ends = any(ran_away(each.verdict, each.kind) for each in self._failures)
        if needs_support or (never_ends and self.mistake.repair is Concern.MARK):
            return Stance.SILENT
        is_plausible = self._wrong and self._explains_enough_of(self._wrong)
        return Stance.SILENT if is_plausible else Stance.REFUTES

    def _explains_enough_of(self, failures: Sequence[Failure]) -> bool:
        """It stops at one miss too many, since a symptom can be slow to rule out a large input."""
        misses_allowed = len(self._wrong) - _PLAUSIBLE_SHARE * len(failures)
        left = sorted(self._wrong, key=lambda each: size(each.case or {}), reverse=True)
        while 0 <= misses_allowed < len(left):
            if not self._explains(left.pop()):
                misses_allowed -= 1
        return misses_allowed >= 0

    def _behaves_alike(self) -> bool:
        """Whether it explains every wrong answer, and its own test is failed as it fails it."""
        problem, symptom = self._result.problem, self.symptom
        verdicts = {each.verdict for each in self._failures}
        if not self._wrong or verdicts & {Verdict.RE, Verdict.CE}:
            return False
        if self._survey.is_stateful and not symptom.outlives_a_call:
            return False
        # A witness is made for our own order of search, so another need not fall for it.
        witnesses = [mistake.witness for mistake in problem.mistakes]
        own = (trial for trial in self._survey.trials if trial.test == self.mistake.test)
        trials = [trial for trial in own if trial.case not in witnesses]
        failed = [trial.case for trial in trials if trial.failure]
        if not failed or not all(map(self._explains, self._wrong)):
            return False
        failing = (each.case for each in self._wrong if each.case)
        if symptom.is_telling and not _shows_itself(symptom.is_telling, list(failing)):
            return False
        cases = [trial.case for trial in trials]
        right = map(problem.is_right, cases, reference_solver(problem)(cases), self._imitate(cases))
        exposing = [case for case, is_right in zip(cases, right, strict=True) if not is_right]
        return _fails_alike(failed, exposing, symptom.depends_on_order)

    def _explains(self, failure: Failure) -> bool:
        case, signature = failure.case, self._result.problem.signature
        if not case or not signature.is_an_answer(case, failure.got):
            return False
        return self.symptom.explains(case, failure.expected, failure.got)

    @cached_property
    def _imitate(self) -> Solver:
        signature, forgetful = self._result.problem.signature, self.symptom.outlives_a_call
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


def _sample(survey: Sequence[Trial]) -> Iterable[Failure]:
    """Failures from every test, spread over its sizes."""
    by_test = sorted(survey, key=lambda trial: trial.test)
    for _, trials in groupby(by_test, key=lambda trial: trial.test):
        failures = [trial.failure for trial in trials if trial.failure]
        yield from failures[:: len(failures) // _SAMPLE_PER_TEST + 1]
        yield from (failure for failure in failures if failure.verdict is not Verdict.WA)
