"""Judging an edited file as a submission is judged. Nothing else makes it a repair."""

from collections.abc import Sequence
from typing import NamedTuple

from judge.catalog.hidden_tests import hidden_test
from judge.judging.batches import Checker
from judge.judging.limits import repeats
from judge.judging.worker import open_worker
from judge.model.program import Source
from judge.model.result import Failure, Outcome, Result
from judge.model.submission import Submission
from judge.model.verdict import Group, Verdict

_GLANCE = 1 / 8


class Proof(NamedTuple):
    failure: Failure | None
    """The first that is not a matter of speed."""
    slow_on: Outcome | None = None
    """A speed test that it did not finish in the time that it was given."""


def prove(result: Result, text: str, glance: bool) -> Proof:
    """With `glance`, a speed test gets only a small part of its limit."""
    submission = result.submission._replace(source=Source(result.source.path, text))
    tests = [each for each in result.outcomes if each.family.group is not Group.STRETCH]
    tests += (each for each in result.outcomes if each not in tests and each.failure)
    return _run(submission, tests, _GLANCE if glance else 1)


def was_slow(result: Result, test: Outcome) -> bool:
    """Whether the submission as it stands is too slow for this test."""
    if test.verdict is not Verdict.SKIP:
        return test.verdict is Verdict.TLE
    with open_worker(result.submission) as worker:
        family, submission = test.family, result.submission
        cases = hidden_test(submission.problem, family, submission.options.seed).cases
        fault = worker.run(cases, test.limit_s, repeats(family, submission.language)).fault
    return bool(fault and fault.verdict is Verdict.TLE)


def _run(submission: Submission, tests: Sequence[Outcome], share: float) -> Proof:
    problem, _, language, options = submission
    with open_worker(submission) as worker:
        checker = Checker(worker, problem, options.strict)
        for test in tests:
            family, is_speed = test.family, test.family.group.is_about_speed
            batch, limit_s = (
                hidden_test(problem, family, options.seed),
                test.limit_s * (share if is_speed else 1),
            )
            failure = checker.check(
                batch.cases, limit_s, repeats(family, language), batch.answers()
            ).failure
            if failure:
                is_slow = is_speed and failure.verdict is Verdict.TLE
                return Proof(None, test) if is_slow else Proof(failure)
    return Proof(None)
