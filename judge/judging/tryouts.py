"""Running a few inputs one by one, to show each answer. No verdict comes of it."""

import time
from collections.abc import Sequence

from judge.catalog.hidden_tests import reference_solver
from judge.judging.batches import Checker, note_change, notes_on
from judge.judging.crash_site import with_crash_site
from judge.judging.failures import with_signature
from judge.judging.one_input import limit_for_one
from judge.judging.own_checks import notes_on_checks
from judge.judging.worker import Worker, open_worker
from judge.model.program import Limit, Run
from judge.model.result import Note
from judge.model.signature import Case
from judge.model.submission import Submission
from judge.model.tryout import Tried, Tryout
from judge.model.verdict import Verdict

_SHARE_AFTER_A_TIMEOUT = 1 / 3


def try_out(submission: Submission, cases: Sequence[tuple[str, Case]]) -> Tryout:
    """They share one process, as the hidden tests do. Each comes with its label."""
    tried, notes, share = list[Tried](), dict[str, Note](), 1.0
    with open_worker(submission) as worker:
        for label, case in cases:
            one, reference_s = _with_its_answer(submission, Tried(label, case))
            if tried and tried[0].failure and not tried[0].failure.case:  # It does not load.
                tried.append(one._replace(failure=tried[0].failure))
                continue
            limit = Limit(limit_for_one(submission.options, reference_s, share))
            run = worker.run([case], limit, long_prints=True)
            tried.append(one := _marked(submission, worker, one, run))
            if one.failure and one.failure.verdict is Verdict.TLE:
                share = _SHARE_AFTER_A_TIMEOUT
            if one.failure and one.failure.verdict is Verdict.WA and tried[1:]:
                worker.renew()
                if not _marked(submission, worker, one, worker.run([case], limit)).failure:
                    notes.setdefault("leak", _leak(label))
            for reply in (each for each in run.replies if each.changed):
                notes.setdefault("change", note_change(case, reply, may_quote=len(cases) == 1))
    tryout = Tryout(submission, tried)
    checks = [] if tryout.refusal else notes_on_checks(submission, worker.form)
    return tryout._replace(notes=[*notes.values(), *notes_on(worker.form), *checks])


def _with_its_answer(submission: Submission, one: Tried) -> tuple[Tried, float]:
    """And the time that the reference took."""
    problem = submission.problem
    if problem.handout and not problem.handout.has(one.case):
        return one._replace(is_known=False), 0
    solve, started = reference_solver(problem), time.process_time()
    return one._replace(expected=next(solve([one.case]))), time.process_time() - started


def _marked(submission: Submission, worker: Worker, one: Tried, run: Run) -> Tried:
    got = run.replies[0].value if run.replies else None
    checker = Checker(worker, submission.problem)
    (failure,) = checker.mark([one.case], run, [one.expected if one.is_known else got])
    if failure:
        failure = with_signature(failure, submission.problem, submission.language)
        failure = with_crash_site(failure, submission)
    return one._replace(got=got, failure=failure, printed=run.printed.get(0, ""))


def _leak(label: str) -> Note:
    return Note(
        "state_leaks_between_calls",
        f"{label} is right alone, but not after the cases before it. State may be kept between "
        "calls, in a global, a class attribute, a default or a cache.",
    )
