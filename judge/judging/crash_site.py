"""Finding the line of a crash, in a language whose usual build cannot tell."""

from judge.judging.worker import open_worker
from judge.model.errors import CannotJudge
from judge.model.program import Limit
from judge.model.result import Failure
from judge.model.submission import Submission
from judge.model.verdict import Verdict

_LIMIT = Limit(5.0)


def with_crash_site(failure: Failure, submission: Submission) -> Failure:
    """The failure as it was, if the debugging build cannot be made or does not crash."""
    prepare = submission.language.prepare_debug
    if not prepare or failure.verdict is not Verdict.RE or not failure.case:
        return failure
    try:
        with open_worker(submission, prepare) as worker:
            fault = worker.run([*failure.earlier, failure.case], _LIMIT).fault
    except CannotJudge:
        return failure
    if not fault or fault.verdict is not Verdict.RE or not fault.frames:
        return failure
    return failure._replace(message=fault.message, frames=fault.frames)
