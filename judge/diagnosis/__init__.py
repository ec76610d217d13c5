"""From a verdict to its cause: the smallest input that fails, and the name of the mistake.

It runs after judging, in a worker of its own, and can neither change the verdict nor lose it.
"""

from collections.abc import Iterator

from judge.diagnosis.experiments import Experiments
from judge.diagnosis.leaks import leak_note, smallest_leak
from judge.diagnosis.naming import name_slow_mistake, name_wrong_mistake
from judge.diagnosis.shrinking import smallest_failure
from judge.judging import Progress
from judge.judging.batches import Checker
from judge.judging.crash_site import with_crash_site
from judge.judging.one_input import trace_of
from judge.judging.worker import open_worker
from judge.model.result import Failure, Note, Result
from judge.model.verdict import Verdict

UNFINISHED = "diagnosis_unfinished"
_UNSTEADY = (
    " It did not fail so when run again: it seems to depend on chance, or on many earlier calls."
)


def diagnose(result: Result, progress: Progress = lambda _: None) -> Result:
    """If a step goes wrong, what the earlier ones found is kept, and a note says so."""
    try:
        for further in _steps(result, progress):
            result = further
    except (Exception, SystemExit) as error:
        text = f"The verdict stands, but the judge failed as it looked for the cause: {error!r}."
        return result._replace(notes=[*result.notes, Note(UNFINISHED, text)])
    return result


def _steps(result: Result, progress: Progress) -> Iterator[Result]:
    submission, problem, failure = result.submission, result.problem, result.failure
    if not failure or not failure.case or failure.verdict is Verdict.MLE:
        return
    with open_worker(submission) as worker:
        experiments = Experiments(submission, Checker(worker, problem, submission.options.strict))
        if failure.verdict is Verdict.TLE:
            progress("looking for the reason")
            yield result._replace(mistake=name_slow_mistake(experiments, result.outcomes))
            return
        progress("looking for the smallest input that fails")
        for further in _shrunk_and_named(experiments, result, failure):
            yield (result := further)
    failure = result.failure
    assert failure and failure.case
    calls = [*failure.earlier, failure.case]
    snippet = submission.language.snippet(problem.signature, worker.form, calls, failure.expected)
    yield (result := result._replace(snippet=snippet, trace=trace_of(problem, failure)))
    progress("looking for the line at fault")
    yield result._replace(failure=with_crash_site(failure, submission))


def _shrunk_and_named(
    experiments: Experiments, result: Result, failure: Failure
) -> Iterator[Result]:
    assert failure.case and result.failed_test
    alone = experiments.afresh([failure.case], result.failed_test.limit_s)
    if alone is None or alone.verdict is not failure.verdict:
        if leak := smallest_leak(experiments, result, failure):
            note = leak_note(result.problem.signature, leak)
            yield result._replace(failure=leak, shrunk=True, notes=[*result.notes, note])
        else:
            yield result._replace(failure=failure._replace(message=failure.message + _UNSTEADY))
        return
    survey = experiments.survey(alone)
    smallest = smallest_failure(experiments, alone, survey)
    yield (result := result._replace(failure=smallest, shrunk=smallest.case != failure.case))
    yield result._replace(mistake=name_wrong_mistake(experiments, survey, smallest))
