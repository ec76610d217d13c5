"""Comparing what a submission did with what it should have done."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from typing import Any, NamedTuple

from judge.catalog.hidden_tests import Batch, reference_solver
from judge.judging.worker import Worker
from judge.model.differences import describe
from judge.model.problem import Flaw, Problem
from judge.model.program import CPU, Limit, NoAnswer, Reply, Run, ran_away
from judge.model.result import Failure, Timing
from judge.model.signature import Case
from judge.model.types import size
from judge.model.verdict import Verdict

BOARD_LEFT_DIRTY = "board_left_dirty"
_WORTH_KEEPING_BYTES = 2**17
_MOST_RESTARTS = 10


class Checked(NamedTuple):
    """A batch, up to its first failure."""

    passed: int
    cpu_s: float
    failure: Failure | None
    dirty: tuple[Case, Reply] | None
    """The smallest call that changed its input."""
    idle_s: float
    replies: Sequence[Reply]
    are_right: Sequence[bool]
    may_go_on: bool
    """Whether it ended without using up a limit."""
    timings: Sequence[Timing] = ()

    @property
    def timed_out(self) -> bool:
        return bool(self.failure and self.failure.kind == CPU)

    def followed_by(self, later: "Checked") -> "Checked":
        """Both as one batch. This one has passed."""
        changes = filter(None, [self.dirty, later.dirty])
        return later._replace(
            passed=self.passed + later.passed,
            cpu_s=self.cpu_s + later.cpu_s,
            dirty=min(changes, key=lambda change: size(change[0]), default=None),
            idle_s=self.idle_s + later.idle_s,
            replies=[*self.replies, *later.replies] if len(self.replies) == self.passed else (),
            are_right=[*self.are_right, *later.are_right],
            timings=[*self.timings, *later.timings],
        )


NOTHING_YET = Checked(0, 0.0, None, None, 0.0, (), (), True)


class Checker(NamedTuple):
    worker: Worker
    problem: Problem
    strict: bool = False

    def check(
        self,
        cases: Sequence[Case],
        limit: Limit,
        known: Iterable[Any] | None = None,
        most_wrong: int = 1,
    ) -> Checked:
        """`known` are the right answers, if they need not be worked out anew.

        Answers are compared until `most_wrong` have been wrong, and a slow batch is ended there.
        """
        expected, answers = tee(reference_solver(self.problem)(cases) if known is None else known)
        are_right: list[bool] = []

        def has_seen_enough(replies: Sequence[Reply]) -> bool:
            wrong = are_right.count(False)
            while len(are_right) < len(replies) and wrong < most_wrong:
                case, reply = cases[len(are_right)], replies[len(are_right)]
                are_right.append(_passes(self.problem, case, next(expected), reply, self.strict))
                if not are_right[-1]:
                    wrong += 1
            return wrong == most_wrong

        run = self.worker.run(cases, limit, is_settled=has_seen_enough)
        if not has_seen_enough(run.replies) and run.fault:
            are_right.append(False)
        if all(are_right):
            assert len(are_right) == len(cases), "a batch passed before it was finished"
            passed, failure = len(cases), None
        else:
            passed = are_right.index(False)
            failure = self._failure_at(passed, cases, run, next(islice(answers, passed, None)))
        changes = [
            (case, reply) for case, reply in zip(cases, run.replies, strict=False) if reply.changed
        ]
        dirty = min(changes, key=lambda change: size(change[0]), default=None)
        may_go_on = not run.fault or _is_a_plain_crash(run.fault)
        kept = run.replies if run.reply_bytes < _WORTH_KEEPING_BYTES else ()
        return Checked(passed, run.cpu_s, failure, dirty, run.idle_s, kept, are_right, may_go_on)

    def past_crashes(self, first: Checked, batch: Batch, limit: Limit, most_wrong: int) -> Checked:
        """Also compares the answers after a crash, which ends a batch but need not recur."""
        are_right, last, restarts = list(first.are_right), first, 0
        answers = list(batch.answers())
        while last.may_go_on and len(are_right) < len(answers) and restarts < _MOST_RESTARTS:
            wrong_left = most_wrong - are_right.count(False)
            if wrong_left < 1:
                break
            if not self.worker.is_running:
                restarts += 1
            limit = limit._replace(cpu_s=limit.cpu_s - last.cpu_s)
            # A batch is sent whole but may end at its first call, so it grows with recent success.
            some = slice(len(are_right), len(are_right) + 4 * are_right[-50:].count(True) + 1)
            last = self.check(batch.cases[some], limit, answers[some], wrong_left)
            are_right += last.are_right
        return first._replace(are_right=are_right)

    def failures_in(
        self, cases: Sequence[Case], run: Run, answers: Iterable[Any]
    ) -> Iterator[Failure | None]:
        """How each call of a run went, with None for a right answer."""
        for place, expected in enumerate(islice(answers, run.calls_made)):
            yield self._failure_at(place, cases, run, expected)

    def _failure_at(
        self, place: int, cases: Sequence[Case], run: Run, expected: Any
    ) -> Failure | None:
        case = cases[place]
        if place < len(run.replies):
            failure = failure_in(self.problem, case, expected, run.replies[place], self.strict)
        else:
            assert run.fault
            failure = _failure_of(run.fault, case, expected)
        return failure and failure._replace(printed=run.printed.get(place, ""))


def failure_in(
    problem: Problem, case: Case, expected: Any, reply: Reply, strict: bool = False
) -> Failure | None:
    if _passes(problem, case, expected, reply, strict):
        return None
    if strict and problem.is_right(case, expected, reply.value):
        message = "The answer is right, but --strict asks for the input to be left as it was."
        flaw = Flaw(BOARD_LEFT_DIRTY, message)
    else:
        flaw = describe(problem, case, expected, reply.value)
    return Failure(Verdict.WA, flaw.kind, flaw.message, case, expected, reply.value)


def _passes(problem: Problem, case: Case, expected: Any, reply: Reply, strict: bool) -> bool:
    return problem.is_right(case, expected, reply.value) and not (strict and reply.changed)


def _is_a_plain_crash(fault: NoAnswer) -> bool:
    is_costly = fault.while_loading or ran_away(fault.verdict, fault.kind)
    return fault.verdict is Verdict.RE and not is_costly


def _failure_of(fault: NoAnswer, case: Case, expected: Any) -> Failure:
    if fault.verdict is Verdict.CE:
        return Failure(fault.verdict, fault.kind, fault.message, frames=fault.frames)
    if fault.while_loading:
        said = fault.message if fault.message.endswith((".", "?")) else f"{fault.message}."
        message = f"{said} This was in the file's top-level code, before any test."
        return Failure(fault.verdict, fault.kind, message, frames=fault.frames)
    return Failure(
        fault.verdict,
        fault.kind,
        fault.message,
        case,
        expected,
        frames=fault.frames,
        values=fault.values,
    )
