"""Running one input, the judge's or the learner's own, in place of the hidden tests."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.loading import load_explainer
from judge.judging import submit
from judge.judging.batches import Checker
from judge.judging.crash_site import with_crash_site
from judge.judging.failures import why_too_slow, with_signature
from judge.judging.limits import pace_of
from judge.judging.notes import note_change, notes_on
from judge.judging.suite import Suite
from judge.judging.worker import open_worker
from judge.judging.worker.conversation import Worker
from judge.model.problem import Family, Problem, Trace
from judge.model.program import Limit, Run, Source
from judge.model.result import Failure, OneCall, Outcome, Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.model.verdict import Group, Verdict

_FAMILY = Family("case", Group.EXAMPLES, "the one given", lambda _: [], budget_s=3.0)
_REFERENCE_TIMES = 10
"""Added to the limit, since an input within the bounds may be costly for any solution."""
_NOTICEABLE_S = 0.01


def judge_cases(
    problem: Problem, source: Source, options: Options, cases: Sequence[Case]
) -> Result:
    """That of the first to fail, or else of the last, with the outcomes of all."""
    results = [judge_case(problem, source, options, case) for case in cases]
    chosen = next((each for each in results if each.failure), results[-1])
    outcomes = [outcome for each in results for outcome in each.outcomes]
    return chosen._replace(outcomes=outcomes, of_each_case=results if len(results) > 1 else ())


def judge_case(problem: Problem, source: Source, options: Options, case: Case) -> Result:
    submission = submit(problem, source, options)
    expected, limit = answer_and_limit(submission, case)
    with open_worker(submission) as worker:
        run = worker.run([case], limit, long_prints=True)
    failure = failure_on(submission, worker, case, expected, run)
    failure = failure or _timeout_of_its_test(submission, case, run)
    verdict, passed = (failure.verdict, 0) if failure else (Verdict.AC, 1)
    outcome = Outcome(_FAMILY, verdict, limit.cpu_s, run.cpu_s, 1, passed, failure)
    result = with_symptom(Result(submission, [outcome], failure, form=worker.form))
    return result._replace(
        notes=[note_change(case, reply) for reply in run.replies if reply.changed]
        + notes_on(worker.form),
        one_call=OneCall(
            case, run.replies[0].value if run.replies else None, run.printed.get(0, "")
        ),
    )


def answer_and_limit(submission: Submission, case: Case, share: float = 1) -> tuple[Any, Limit]:
    solve, started = reference_solver(submission.problem), time.process_time()
    expected = next(solve([case]))
    reference_s = time.process_time() - started
    return expected, limit_for_one(submission.options, share, reference_s)


def limit_for_one(options: Options, share: float, reference_s: float = 0) -> Limit:
    budget_s = share * _FAMILY.budget_s * pace_of(options)
    return Limit(round(budget_s + _REFERENCE_TIMES * reference_s, 1))


def failure_on(
    submission: Submission, worker: Worker, case: Case, expected: Any, run: Run
) -> Failure | None:
    checker = Checker(worker, submission.problem, submission.options.strict)
    (failure,) = checker.failures_in([case], run, [expected])
    if not failure:
        return None
    failure = with_signature(failure, submission.problem, submission.language)
    return with_crash_site(failure, submission)


def _timeout_of_its_test(submission: Submission, case: Case, run: Run) -> Failure | None:
    """A hidden test's inputs share one limit, so one that is quick enough alone proves nothing."""
    problem, seed = submission.problem, submission.options.seed
    is_slow = run.cpu_s + run.idle_s > _NOTICEABLE_S
    tests = (each for each in problem.tests(stretch=True) if is_slow or each.group.is_about_speed)
    test = next((each for each in tests if case in hidden_test(problem, each, seed).cases), None)
    if test is None:
        return None
    with open_worker(submission) as worker:
        suite = Suite(submission, worker)
        for earlier in problem.tests():  # They warm it up.
            if earlier == test or earlier.group.is_about_speed or suite.run_test(earlier).failure:
                break
        outcome = suite.run_test(test)
    failure = outcome.failure
    if not failure or failure.verdict is not Verdict.TLE:
        return None
    said = f"It is right on this input, in {run.cpu_s:.2f} s, but too slow for the test that it is"
    return failure._replace(message=f"{said} from, {test.name}. {why_too_slow(outcome)}", case=case)


def with_symptom(result: Result) -> Result:
    """A slip in a problem's drawing must not cost the verdict."""
    problem, failure = result.problem, result.failure
    with suppress(Exception):
        if failure and failure.case and problem.signature.is_an_answer(failure.case, failure.got):
            answers = failure.case, failure.expected, failure.got
            why = None if problem.is_right(*answers) else load_explainer(problem)(*answers)
            if trace := (why and why.trace) or problem.trace(*answers):
                cells = [(int(r), int(c)) for r, c in trace.cells]
                trace = Trace(str(trace.caption), cells, trace.bad_step)
            return result._replace(symptom=str(why.text) if why else "", trace=trace)
    return result
