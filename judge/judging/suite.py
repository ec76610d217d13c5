"""Putting a running submission through a problem's hidden tests."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from judge.catalog.hidden_tests import Batch, Part, controls_in, hidden_test
from judge.judging.batches import NOTHING_YET, Checked, Checker
from judge.judging.failures import first_failure
from judge.judging.limits import MARGIN, limit_of, pace_of
from judge.judging.notes import note_change, note_too_small, notes_on
from judge.judging.pairs import MOST_RATIO, Comparer
from judge.judging.patience import Patience
from judge.judging.scoring import points_of
from judge.judging.worker import Worker
from judge.model.problem import Family, Pair
from judge.model.program import Limit, ran_away
from judge.model.result import Note, Outcome, Result
from judge.model.submission import Submission
from judge.model.types import size
from judge.model.verdict import BY_TESTS, Verdict
from judge.system.process.cancelling import cancelled_at

if TYPE_CHECKING:
    from judge.judging.slowdowns import Slowdowns

SCORE_UNFINISHED = "score_unfinished"
_IDLE_IN_ALL_S, _LEAST_IDLE_S = 5.0, 0.5
_WRONG_ANSWERS_COUNTED = 20
_ONLY_PUBLIC = Note(
    "public_tests",
    "These are the hand-out's public tests. The hidden tests that give your grade are stricter.",
)


class Suite:
    def __init__(
        self, submission: Submission, worker: Worker, scale: float = 1, is_only_timed: bool = False
    ) -> None:
        """Both rules of speed are scaled by `scale`, so that a margin can be proved.

        If the submission `is_only_timed`, any answer of the right type will do.
        """
        problem = submission.problem
        if is_only_timed:
            problem = replace(problem, check=lambda *_: None)
        self._submission, self._worker, self._scale = submission, worker, scale
        self._checker = Checker(worker, problem, submission.options.strict)
        self._pace = pace_of(submission.options)
        self._comparer = Comparer(self._checker, submission.language, self._pace, scale)
        self._patience = Patience(submission)
        self._history: list[Checked] = []
        self._notes: list[Note] = []

    def run(self, progress: Callable[[str], None]) -> Result:
        outcomes = self._run_the_tests(progress)
        if all(each.verdict is Verdict.AC for each in outcomes):
            outcomes += self._run_the_tests_of_capacity(progress)
        failure = first_failure(self._submission, outcomes)
        if failure and failure.verdict is Verdict.CE:
            outcomes = [Outcome(each.family, Verdict.SKIP, each.limit_s) for each in outcomes]
        return Result(
            self._submission,
            outcomes,
            failure,
            [*self._notes, *self._notes_on(outcomes)],
            points=points_of(self._submission, outcomes),
            deadline=self._patience.deadline_for_diagnosis(),
        )

    def run_test(self, family: Family) -> Outcome:
        batch = hidden_test(self._submission.problem, family, self._submission.options.seed)
        limit, calls = self._limit_of(family), len(batch.cases)
        if self._counts_each_answer(family) and not controls_in(batch.parts):
            checked = self._check_past_failures(batch, limit)
        else:
            checked = self._check_in_parts(batch, limit)
        # No shipped problem has leeway, but an instructor's must keep its verdicts.
        if checked.timed_out and family.leeway > 1 and self.slowdowns.are_ruled_out():
            limit = Limit(limit.cpu_s * family.leeway, idle_s=limit.idle_s)
            calls = math.ceil(calls / family.leeway)  # Or it would take long.
            checked = self._checker.check(batch.cases[:calls], limit, batch.answers())
        self._history.append(checked)
        verdict = checked.failure.verdict if checked.failure else Verdict.AC
        are_right = list(checked.are_right)
        if not checked.may_go_on:  # Or hanging after a few right answers would pay.
            are_right += [False] * (calls - len(are_right))
        outcome = Outcome(family, verdict, limit.cpu_s, checked.cpu_s, calls, checked.passed)
        return outcome._replace(
            failure=checked.failure,
            replies=checked.replies,
            are_right=are_right,
            timings=checked.timings,
        )

    @cached_property
    def slowdowns(self) -> "Slowdowns":
        from judge.judging.slowdowns import Slowdowns

        return Slowdowns(self._comparer)

    def _run_the_tests(self, progress: Callable[[str], None]) -> list[Outcome]:
        families = self._submission.problem.tests(self._submission.options.stretch)
        outcomes: list[Outcome] = []
        is_out_of_time = False
        for number, family in enumerate(families, 1):
            outcome = Outcome(family, Verdict.SKIP, self._limit_of(family).cpu_s)
            if not is_out_of_time and self._patience.is_worth_running(family, outcomes):
                progress(f"{_so_far(outcomes)}test {number} of {len(families)}: {family.name}")
                with cancelled_at(self._patience.deadline_for(family, outcomes)):
                    outcome = self.run_test(family)
                if is_out_of_time := outcome.verdict is Verdict.SKIP:
                    self._notes.append(_unfinished(family))
            outcomes.append(outcome)
        return outcomes

    def _run_the_tests_of_capacity(self, progress: Callable[[str], None]) -> Iterator[Outcome]:
        """Fair code may run out of time or memory on one, so only a wrong result counts."""
        for family in self._submission.problem.capacity_tests(self._submission.language.name):
            progress(f"last test: {family.name}")
            outcome = self.run_test(family)
            if not outcome.failure:
                yield outcome
            elif not ran_away(outcome.verdict, outcome.failure.kind):
                self._notes.append(note_too_small(family))
                yield outcome

    def _limit_of(self, family: Family) -> Limit:
        limit = limit_of(family, self._submission.language, self._pace)
        idle_left_s = _IDLE_IN_ALL_S - sum(checked.idle_s for checked in self._history)
        idle_s = min(limit.idle_s, max(idle_left_s, _LEAST_IDLE_S))
        return Limit(limit.cpu_s * self._scale, limit.repeats, idle_s)

    def _counts_each_answer(self, family: Family) -> bool:
        options = self._submission.options
        return options.score and options.scoring != BY_TESTS and not family.group.is_about_speed

    def _check_past_failures(self, batch: Batch, limit: Limit) -> Checked:
        checked = self._again_after_repeats(
            lambda: self._checker.check(batch.cases, limit, batch.answers(), _WRONG_ANSWERS_COUNTED)
        )
        has_answered = any(any(each.are_right) for each in [*self._history, checked])
        if has_answered and len(checked.are_right) < len(batch.cases):
            return self._checker.past_crashes(checked, batch, limit, _WRONG_ANSWERS_COUNTED)
        return checked

    def _check_in_parts(self, batch: Batch, limit: Limit) -> Checked:
        checked = NOTHING_YET
        for part in batch.parts:
            left = limit._replace(cpu_s=limit.cpu_s - checked.cpu_s)
            checked = checked.followed_by(self._check_part(batch, part, left))
            if checked.failure:
                break
        return checked

    def _check_part(self, batch: Batch, part: Part, limit: Limit) -> Checked:
        cases = batch.cases[part.start : part.stop]

        def answers() -> Iterator[Any]:
            return islice(batch.answers(), part.start, None)

        def check() -> Checked:
            if part.control:
                pair = Pair(cases, part.control, part.about, part.trifle_s)
                return self._comparer.check(pair, limit, answers)
            return self._checker.check(cases, limit, answers())

        return self._again_after_repeats(check)

    def _again_after_repeats(self, check: Callable[[], Checked]) -> Checked:
        """Repeats depend on the clock, so the memory that they used up must not cause a failure."""
        had_repeated = self._worker.has_repeated
        checked = check()
        if had_repeated and checked.failure and checked.failure.verdict is not Verdict.TLE:
            self._worker.renew()
            return check()
        return checked

    def _notes_on(self, outcomes: Sequence[Outcome]) -> Iterator[Note]:
        is_accepted = all(each.verdict is Verdict.AC for each in outcomes)
        if changes := [checked.dirty for checked in self._history if checked.dirty]:
            case, reply = min(changes, key=lambda change: size(change[0]))
            yield note_change(case, reply, may_quote=is_accepted)
        yield from notes_on(self._worker.form)
        if self._submission.problem.handout:
            yield _ONLY_PUBLIC
        if is_accepted and self._submission.options.score and any(map(_was_close, outcomes)):
            yield from self.slowdowns.notes_on_growth(outcomes)


def _was_close(passed: Outcome) -> bool:
    """Whether it passed a speed test with less than a threefold margin."""
    if passed.timings:
        return any(each.ratio > MOST_RATIO / MARGIN for each in passed.timings)
    return passed.family.group.is_about_speed and passed.cpu_s > passed.limit_s / MARGIN


def _unfinished(family: Family) -> Note:
    text = f"The tests from {family.name} on were not run, so that you need not wait."
    return Note(SCORE_UNFINISHED, f"{text} With them, the score might be higher.")


def _so_far(outcomes: Sequence[Outcome]) -> str:
    """The first failure settles the verdict, so nobody need wait for the rest to learn it."""
    failed = next((outcome for outcome in outcomes if outcome.failure), None)
    return f"{failed.verdict.name} on {failed.family.name}; for the score, " if failed else ""
