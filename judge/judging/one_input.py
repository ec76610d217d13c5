"""Running one input, the judge's or the learner's own, in place of the hidden tests."""

import time
from contextlib import suppress

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.loading import load_explainer
from judge.judging import submit
from judge.judging.batches import Checker, note_change, notes_on
from judge.judging.crash_site import with_crash_site
from judge.judging.limits import limit_s, measure_pace
from judge.judging.suite import with_signature
from judge.judging.worker import open_worker
from judge.model.problem import Family, Problem, Trace
from judge.model.program import Source
from judge.model.result import Call, Outcome, Result
from judge.model.signature import Case
from judge.model.submission import Options
from judge.model.verdict import Group, Verdict

_FAMILY = Family("case", Group.EXAMPLES, "the one given", lambda _: [], budget_s=3.0)
_REFERENCE_TIMES = 10
"""Added to the limit, since an input within the bounds may be costly for any solution."""


def judge_case(problem: Problem, source: Source, options: Options, case: Case) -> Result:
    submission = submit(problem, source, options)
    language = submission.language
    solve = reference_solver(problem)
    started = time.process_time()
    answers = list(solve([case]))
    extra_s = _REFERENCE_TIMES * (time.process_time() - started)
    limit = round(limit_s(_FAMILY, language, measure_pace()) + extra_s, 1)
    with open_worker(submission) as worker:
        run = worker.run([case], limit, long_prints=True)
    checker = Checker(worker, problem, options.strict)
    (failure,) = checker.mark([case], run, answers)
    failure = failure and with_crash_site(with_signature(failure, problem, language), submission)
    verdict = failure.verdict if failure else Verdict.AC
    outcome = Outcome(_FAMILY, verdict, limit, run.cpu_s, 1, int(not failure), failure)
    result = with_symptom(Result(submission, [outcome], failure, form=worker.form))
    return result._replace(
        notes=[note_change(case, reply) for reply in run.replies if reply.changed]
        + notes_on(worker.form),
        one_call=Call(case, run.replies[0].value if run.replies else None, run.printed.get(0, "")),
    )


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
