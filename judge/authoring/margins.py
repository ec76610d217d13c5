"""Proving that a verdict on speed has a threefold margin, by judging under scaled rules."""

from judge.judging.limits import MARGIN
from judge.judging.suite import Suite
from judge.judging.worker import open_worker
from judge.model.problem import Family
from judge.model.result import Outcome
from judge.model.submission import Submission
from judge.model.verdict import Verdict

_TRIES = 3
"""A busy moment can use up a margin, so a margin that is missed is tried again."""


def tightest_test(submission: Submission) -> Outcome | None:
    """A test that a correct solution fails with a third of each allowance, in every try."""
    tests = submission.problem.tests(submission.options.stretch)
    failed = None
    for _ in range(_TRIES):
        with open_worker(submission) as worker:
            outcomes = map(Suite(submission, worker, 1 / MARGIN).run_test, tests)
            if not (failed := next((each for each in outcomes if each.failure), None)):
                break
    return failed


def with_triple_limits(submission: Submission, test: Family) -> Outcome:
    """How a slow solution does on its test, after the small ones have warmed its runtime up."""
    warming = [each for each in submission.problem.tests() if each.group.is_small]
    for _ in range(_TRIES):
        with open_worker(submission) as worker:
            *_, outcome = map(Suite(submission, worker, MARGIN).run_test, [*warming, test])
        if outcome.verdict is Verdict.TLE:
            break
    return outcome
