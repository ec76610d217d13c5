"""Running a few inputs one by one, to show each answer. No verdict comes of it."""

from collections.abc import Sequence

from judge.judging.notes import note_change, notes_on, notes_on_checks
from judge.judging.one_input import answer_and_limit, failure_on, limit_for_one
from judge.judging.worker import Worker, open_worker
from judge.model.program import Run
from judge.model.result import Note
from judge.model.signature import Case
from judge.model.submission import Submission
from judge.model.tryout import Tried, Tryout
from judge.model.verdict import Verdict

_SHARE_AFTER_A_TIMEOUT = 1 / 3


def try_out(submission: Submission, cases: Sequence[tuple[str, Case]]) -> Tryout:
    """They share one process, as the hidden tests do. Each comes with its label."""
    tried, notes, share = list[Tried](), dict[str, Note](), 1.0
    handout = submission.problem.handout
    with open_worker(submission) as worker:
        for label, case in cases:
            if handout and not handout.has(case):
                one, limit = (
                    Tried(label, case, is_known=False),
                    limit_for_one(submission.options, share),
                )
            else:
                expected, limit = answer_and_limit(submission, case, share)
                one = Tried(label, case, expected)
            if refusal := Tryout(submission, tried).refusal:
                tried.append(one._replace(failure=refusal))
                continue
            run = worker.run([case], limit, long_prints=True)
            tried.append(one := _with_its_outcome(submission, worker, one, run))
            if one.failure and one.failure.verdict is Verdict.TLE:
                share = _SHARE_AFTER_A_TIMEOUT
            if one.failure and one.failure.verdict is Verdict.WA and len(tried) > 1:
                worker.renew()
                alone = _with_its_outcome(submission, worker, one, worker.run([case], limit))
                if not alone.failure:
                    notes.setdefault("leak", _leak(label))
            for reply in (each for each in run.replies if each.changed):
                notes.setdefault("change", note_change(case, reply))
    tryout = Tryout(submission, tried)
    checks = [] if tryout.refusal else notes_on_checks(submission, worker.form)
    return tryout._replace(notes=[*notes.values(), *notes_on(worker.form), *checks])


def _with_its_outcome(submission: Submission, worker: Worker, one: Tried, run: Run) -> Tried:
    got = run.replies[0].value if run.replies else None
    failure = failure_on(submission, worker, one.case, one.expected if one.is_known else got, run)
    return one._replace(got=got, failure=failure, printed=run.printed.get(0, ""))


def _leak(label: str) -> Note:
    return Note(
        "state_leaks_between_calls",
        f"{label} is right alone, but not after the cases before it. State may be kept between "
        "calls, in a global, a class attribute, a default or a cache.",
    )
