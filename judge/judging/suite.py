"""Putting a running submission through a problem's hidden tests."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from judge.catalog.hidden_tests import hidden_test
from judge.judging.batches import Checked, Checker, note_change, notes_on
from judge.judging.capacity import may_have_a_fixed_size, note_set_up, note_too_small, set_up_time_s
from judge.judging.limits import limit_of, pace_of, with_leeway, with_set_up
from judge.judging.scoring import points_of, speed_counts
from judge.judging.worker import Worker
from judge.model.points import BY_TESTS
from judge.model.problem import Family, Problem
from judge.model.program import Language, ran_away
from judge.model.result import Failure, Note, Outcome, Result
from judge.model.size import size
from judge.model.submission import Submission
from judge.model.verdict import Group, Verdict
from judge.system.process.cancelling import cancelled_at

if TYPE_CHECKING:
    from judge.judging.slowdowns import Slowdowns

SCORE_UNFINISHED = "score_unfinished"
_PATIENCE_S, _MOST_OWN_S = 4.5, 1.5
_BRIEF_PATIENCE_S = 1.0
"""How long a learner waits for a speed test of a file that fails the examples."""
_IDLE_IN_ALL_S, _LEAST_IDLE_S = 5.0, 0.5
_WRONG_ANSWERS_COUNTED, _MANY_ANSWERS = 20, 20
_AFTER_A_FAILURE, _AFTER_THE_EXAMPLES_FAILED = 0.5, 0.15
"""The share of its limit that a test gets when it is run only for the score."""
_SUSPICIOUS = 0.3
"""An accepted file that uses this share of a speed test's limit is checked for growth."""


class Suite:
    def __init__(self, submission: Submission, worker: Worker) -> None:
        self._submission, self._worker = submission, worker
        self._checker = Checker(worker, submission.problem, submission.options.strict)
        self._pace = pace_of(submission.options)
        self._history: list[tuple[Family, Checked]] = []
        self._is_suspicious = False
        self._set_up_s: float | None = None

    def run(self, progress: Callable[[str], None]) -> Result:
        problem, _, language, options = self._submission
        families = problem.tests(options.stretch)
        outcomes: list[Outcome] = []
        notes: list[Note] = []
        began, own_cpu_s, deadline = time.monotonic(), time.thread_time(), math.inf

        def start() -> float:
            """Making the tests, on a first run, is not held against the submission."""
            return began + min(time.thread_time() - own_cpu_s, _MOST_OWN_S)

        for number, family in enumerate(families, 1):
            outcome = Outcome(family, Verdict.SKIP, limit_of(family, language, self._pace).cpu_s)
            if not notes and self._is_worth_running(family, outcomes):
                progress(f"{_so_far(outcomes)}test {number} of {len(families)}: {family.name}")
                if options.is_awaited and family.group.is_about_speed and _fails_examples(outcomes):
                    deadline = min(deadline, time.monotonic() + _BRIEF_PATIENCE_S)
                with cancelled_at(deadline):
                    outcome = self.run_test(family)
                notes += [_unfinished(family)] * (outcome.verdict is Verdict.SKIP)
            outcomes.append(outcome)
            if options.is_awaited and any(each.failure for each in outcomes):
                deadline = start() + _PATIENCE_S
        if all(each.verdict is Verdict.AC for each in outcomes):
            outcomes += self._tests_of_capacity(progress)
        failure = _first_failure(problem, language, outcomes)
        if failure and failure.verdict is Verdict.CE:
            outcomes = [Outcome(each.family, Verdict.SKIP, each.limit_s) for each in outcomes]
        if failure and outcomes[-1].family.is_for_capacity:
            notes.append(note_too_small(outcomes[-1].family))
        if changes := [checked.dirty for _, checked in self._history if checked.dirty]:
            notes.append(note_change(*min(changes, key=lambda change: size(change[0]))))
        notes += notes_on(self._worker.form)
        if self._set_up_s:
            notes.append(note_set_up(self._set_up_s))
        if self._is_suspicious and not failure and options.score:
            notes += self._slowdowns.notes_on_growth()
        tried = self._slowdowns.tried if self._is_suspicious else {}
        took_s = time.monotonic() - start()
        result = Result(self._submission, outcomes, failure, notes, slowdowns=tried, took_s=took_s)
        return result._replace(points=points_of(self._submission, outcomes))

    def run_test(self, family: Family, share: float = 1, is_shortened: bool = False) -> Outcome:
        """With only a share of its limit, it gets no leeway either.

        If it `is_shortened`, its last input is left out, along with that input's part of the limit.
        """
        problem, _, language, options = self._submission
        batch = hidden_test(problem, family, options.seed)
        limit = limit_of(family, language, self._pace).times(share)
        idle_left_s = _IDLE_IN_ALL_S - sum(checked.idle_s for _, checked in self._history)
        limit = limit._replace(idle_s=min(limit.idle_s, max(idle_left_s, _LEAST_IDLE_S)))
        cases, counted = batch.cases, 1
        if is_shortened:
            cases, whole = cases[:-1], size(cases)
            limit = limit._replace(cpu_s=limit.cpu_s * size(cases) / whole)
        if options.score and options.scoring != BY_TESTS and not family.group.is_about_speed:
            counted = _WRONG_ANSWERS_COUNTED
            if failed := [each.group for each, checked in self._history if checked.failure]:
                is_hopeless = failed[0] is Group.EXAMPLES and family.group.is_small
                limit = limit.times(_AFTER_THE_EXAMPLES_FAILED if is_hopeless else _AFTER_A_FAILURE)
        if self._set_up_s:
            limit = with_set_up(limit, family, self._set_up_s, len(cases))
        checked = self._checker.check(cases, limit, batch.answers(), counted)
        if checked.timed_out and self._set_up_s is None:
            self._set_up_s = set_up_time_s(self._submission, self._worker)
            if self._set_up_s:
                return self.run_test(family, share, is_shortened)
        has_answered = any(checked.marks) or any(any(each.marks) for _, each in self._history)
        if counted > 1 and has_answered and len(checked.marks) < len(cases):
            checked = self._checker.past_crashes(checked, batch, limit, counted)
        is_slow = checked.timed_out or checked.cpu_s > _SUSPICIOUS * limit.cpu_s
        self._is_suspicious |= is_slow and family.group.is_about_speed
        if is_slow and family.leeway > 1 and share == 1 and self._slowdowns.are_ruled_out(family):
            limit = with_leeway(limit, family)
            if checked.timed_out:
                cases = cases[: math.ceil(len(cases) / family.leeway)]  # Or it would take long.
                checked = self._checker.check(cases, limit, batch.answers())
        self._history.append((family, checked))
        failure, calls = checked.failure, len(cases)
        verdict = failure.verdict if failure else Verdict.AC
        outcome = Outcome(family, verdict, limit.cpu_s, checked.cpu_s, calls, checked.passed)
        return outcome._replace(failure=failure, replies=checked.replies, marks=checked.marks)

    def _tests_of_capacity(self, progress: Callable[[str], None]) -> Iterator[Outcome]:
        """Fair code may run out of time or memory on one, so only a wrong result counts."""
        for family in self._submission.problem.families:
            if family.is_for_capacity and may_have_a_fixed_size(self._submission.source):
                progress(f"last test: {family.name}")
                outcome = self.run_test(family)
                if not (outcome.failure and ran_away(outcome.verdict, outcome.failure.kind)):
                    yield outcome

    def _is_worth_running(self, upcoming: Family, so_far: Sequence[Outcome]) -> bool:
        """Tests go on after a failure, for the score, unless that would only take time."""
        runaways = 0
        for outcome in so_far:
            if (failure := outcome.failure) is None:
                continue
            if not self._submission.options.score or failure.case is None:  # Or it did not load.
                return False
            group = outcome.family.group
            if ran_away(failure.verdict, failure.kind) and not group.is_about_speed:
                runaways += 2 if group is Group.EXAMPLES else 1
        if runaways < 2 and upcoming.group.is_about_speed:
            return speed_counts(self._submission, so_far)
        return runaways < 2

    @cached_property
    def _slowdowns(self) -> "Slowdowns":
        from judge.judging.slowdowns import Slowdowns

        return Slowdowns(self._submission, self._checker, {})


def _fails_examples(outcomes: Sequence[Outcome]) -> bool:
    return any(each.failure and each.family.group is Group.EXAMPLES for each in outcomes)


def _unfinished(family: Family) -> Note:
    text = f"The tests from {family.name} on were not run, so that you need not wait."
    return Note(SCORE_UNFINISHED, f"{text} With them, the score might be higher.")


def _so_far(outcomes: Sequence[Outcome]) -> str:
    """The first failure settles the verdict, so nobody need wait for the rest to learn it."""
    failed = next((outcome for outcome in outcomes if outcome.failure), None)
    return f"{failed.verdict.name} on {failed.family.name}; for the score, " if failed else ""


def _first_failure(
    problem: Problem, language: Language, outcomes: Sequence[Outcome]
) -> Failure | None:
    """The first failure, with what only the whole run can add to its message."""
    failed = [outcome for outcome in outcomes if outcome.failure]
    failure = failed[0].failure if failed else None
    if failure is None or failure.verdict is not Verdict.TLE or failure.case is None:
        return failure and with_signature(failure, problem, language)
    test = failed[0]
    place = f"It was on input {test.passed + 1:,} of {test.calls:,}, which is {test.family.about}."
    message = f"{failure.message} {place}"
    if test.family.group.is_small and test.passed > _MANY_ANSWERS:
        message += " The inputs of this test are small, so either a loop or a recursion never ends,"
        message += " or every call does too much work before it starts."
    elif test.family.group.is_small:
        message += " The inputs of this test are small, so a loop or a recursion may never end."
    elif any(each.passed for each in outcomes) and all(f.verdict is Verdict.TLE for f in failed):
        message = f"Every answer it gave was right, but it is too slow. {message}"
    return failure._replace(message=message)


def with_signature(failure: Failure, problem: Problem, language: Language) -> Failure:
    """If the file lacks what must be called, show what that is."""
    if failure.kind != "signature":
        return failure
    expected = language.starter(problem.signature).rstrip()
    return failure._replace(message=f"{failure.message} The judge expects:\n\n{expected}")
