"""What only the whole run can add to the message of its first failure."""

from collections.abc import Sequence

from judge.model.problem import Problem
from judge.model.program import CPU, SLOWED, Language
from judge.model.result import Failure, Outcome
from judge.model.submission import Submission
from judge.model.verdict import Verdict

_MANY_ANSWERS = 20


def first_failure(submission: Submission, outcomes: Sequence[Outcome]) -> Failure | None:
    failed = [outcome for outcome in outcomes if outcome.failure]
    failure = failed[0].failure if failed else None
    if failure is None or failure.verdict is not Verdict.TLE or failure.case is None:
        return failure and with_signature(failure, submission.problem, submission.language)
    test = failed[0]
    message = why_too_slow(test)
    if test.family.group.is_small and test.passed > _MANY_ANSWERS:
        message += " The inputs of this test are small, so either a loop or a recursion never ends,"
        message += " or every call does too much work before it starts."
    elif test.family.group.is_small:
        message += " The inputs of this test are small, so a loop or a recursion may never end."
    elif any(each.passed for each in outcomes) and all(f.verdict is Verdict.TLE for f in failed):
        message = f"Every answer it gave was right, but it is too slow. {message}"
    return failure._replace(message=message)


def why_too_slow(test: Outcome) -> str:
    assert test.failure
    place = f"input {test.passed + 1:,} of {test.calls:,}, which is {test.family.about}"
    if test.failure.kind == SLOWED:
        return f"{test.failure.message} This is {place}."
    if test.failure.kind == CPU:  # The failure knows only what was left for its part of the test.
        return f"It used up its {test.limit_s:g} s of CPU time. It was on {place}."
    return f"{test.failure.message} It was on {place}."


def with_signature(failure: Failure, problem: Problem, language: Language) -> Failure:
    """If the file lacks what must be called, show what that is."""
    if failure.kind != "signature":
        return failure
    expected = language.starter(problem.signature).rstrip()
    return failure._replace(message=f"{failure.message} The judge expects:\n\n{expected}")
