"""Finding the line of a crash, in a language whose usual build cannot tell."""

from judge.languages import language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Failure
from judge.model.verdict import Verdict
from judge.worker import open_worker

_LIMIT_S = 5.0


def with_crash_site(failure: Failure, problem: Problem, source: Source) -> Failure:
    """The failure as it was, if the debugging build cannot be made or does not crash."""
    prepare = language_of(source.path).prepare_debug
    if not prepare or failure.verdict is not Verdict.RE or not failure.case:
        return failure
    try:
        with open_worker(prepare, source, problem.signature) as worker:
            fault = worker.run([*failure.earlier, failure.case], _LIMIT_S).fault
    except CannotJudge:
        return failure
    if not fault or fault.verdict is not Verdict.RE or not fault.frames:
        return failure
    return failure._replace(message=fault.message, frames=fault.frames)
