"""From a verdict to its cause: the smallest input that fails, the mistake's name, and its line.

It runs after judging, in workers of its own, and can neither change the verdict nor lose it.
"""

import math
import os
import time
from collections.abc import Callable, Iterator

from judge.diagnosis.experiments import Experiments
from judge.diagnosis.leaks import leak_note, smallest_leak
from judge.diagnosis.naming import Evidence, imitator_of, name_wrong_mistake
from judge.diagnosis.shrinking import smallest_failure
from judge.diagnosis.slowness import with_the_reason
from judge.judging import Progress
from judge.judging.batches import Checker
from judge.judging.crash_site import with_crash_site
from judge.judging.one_input import with_symptom
from judge.judging.worker import open_worker
from judge.model.program import Language
from judge.model.repair import Concern
from judge.model.result import Failure, Note, Result
from judge.model.verdict import Verdict
from judge.system.process.cancelling import cancelled_at

UNFINISHED = "diagnosis_unfinished"
_QUICK_SEARCH_S, _LONG_SEARCH_S, _LONGEST_SEARCH_S = 2.85, 20.0, 50.0
_ANSWER_WITHIN_S, _LEAST_TIME_S = 7.5, 1.0
_SEARCH_VARIABLE = "GRIDKATA_SEARCH_S"
_UNSTEADY = (
    " It did not fail again on the same input, so it depends on chance or on many earlier calls."
)


def search_allowance_s(language: Language, is_asked_for: bool) -> float:
    """A language whose edits must be compiled is searched only when that is asked for."""
    if is_asked_for:
        return _LONG_SEARCH_S if language.reloads else _LONGEST_SEARCH_S
    try:
        chosen_s = float(os.environ.get(_SEARCH_VARIABLE) or _QUICK_SEARCH_S)
    except ValueError:
        chosen_s = _QUICK_SEARCH_S  # The verdict has been reached, and must not be lost over this.
    return min(chosen_s, _LONGEST_SEARCH_S) if language.reloads and chosen_s > 0 else 0.0


def diagnose(
    result: Result,
    progress: Progress = lambda _: None,
    search_s: float = 0.0,
    before_the_search: Callable[[Result], None] = lambda _: None,
) -> Result:
    """If a step goes wrong, what the earlier ones found is kept, and a note says so.

    `search_s` is the time that may be spent on looking for a repair.
    """
    evidence, deadline = Evidence(), math.inf
    if result.submission.options.is_awaited:
        deadline = time.monotonic() + max(_ANSWER_WITHIN_S - result.took_s, _LEAST_TIME_S)
    result = _as_far_as_it_goes(result, _steps(result, evidence, progress, deadline))
    if search_s <= _QUICK_SEARCH_S:
        search_s = min(search_s, deadline - time.monotonic())
    if search_s <= 0 or not result.may_have_a_repair:
        return result
    before_the_search(result)
    return _as_far_as_it_goes(result, _repaired(result, evidence, progress, search_s))


def _as_far_as_it_goes(result: Result, steps: Iterator[Result]) -> Result:
    try:
        for further in steps:
            result = further
    except (Exception, SystemExit) as error:
        text = f"The verdict stands, but the judge failed as it looked for the cause: {error!r}."
        return result._replace(notes=[*result.notes, Note(UNFINISHED, text)])
    return result


def _steps(
    result: Result, evidence: Evidence, progress: Progress, deadline: float
) -> Iterator[Result]:
    submission, problem, failure = result.submission, result.problem, result.failure
    if not failure or not failure.case or failure.verdict is Verdict.MLE:
        return
    with open_worker(submission) as worker, cancelled_at(deadline):
        experiments = Experiments(submission, Checker(worker, problem, submission.options.strict))
        if failure.verdict is Verdict.TLE:
            progress("looking for the reason")
            yield with_the_reason(result, experiments.checker)
        else:
            progress("looking for the smallest input that fails")
            for further in _shrunk_and_named(experiments, evidence, result, failure):
                yield (result := further)
    if failure.verdict is Verdict.TLE:
        return
    failure = result.failure
    assert failure and failure.case
    calls = [*failure.earlier, failure.case]
    snippet = submission.language.snippet(problem.signature, worker.form, calls, failure.expected)
    yield (result := with_symptom(result._replace(snippet=snippet, form=worker.form)))
    progress("looking for the line at fault")
    yield result._replace(failure=with_crash_site(failure, submission))


def _shrunk_and_named(
    experiments: Experiments, evidence: Evidence, result: Result, failure: Failure
) -> Iterator[Result]:
    assert failure.case and result.failed_test
    alone = experiments.afresh([failure.case], result.failed_test.limit_s)
    if alone is None or alone.verdict is not failure.verdict:
        evidence.is_stateful = True
        if leak := smallest_leak(experiments, result, failure):
            note = leak_note(result.problem.signature, leak)
            yield (
                result := result._replace(failure=leak, shrunk=True, notes=[*result.notes, note])
            )
            yield _named(result, evidence)
        else:
            yield result._replace(failure=failure._replace(message=failure.message + _UNSTEADY))
        return
    experiments.checker.worker.keep_a_spare()
    evidence.survey = experiments.survey(alone, result.outcomes)
    evidence.is_stateful = experiments.is_stateful
    smallest = smallest_failure(experiments, alone, evidence.survey)
    yield (result := result._replace(failure=smallest, shrunk=smallest.case != failure.case))
    yield _named(result, evidence)


def _named(result: Result, evidence: Evidence) -> Result:
    """The code is read only if the answers give no name, or one that many faults can imitate."""
    mistake = name_wrong_mistake(result, evidence)
    if mistake is None:
        from judge.diagnosis.repair import apparent_concerns

        evidence.apparent = apparent_concerns(result.submission)
        mistake = name_wrong_mistake(result, evidence) if evidence.apparent else None
    elif mistake.repair is Concern.UNMARK:
        from judge.diagnosis.repair import plainly_unmarks

        mistake = None if plainly_unmarks(result.submission) else mistake
    elif imitator := imitator_of(result.problem, mistake):
        from judge.diagnosis.repair import apparent_concerns

        mistake = imitator if imitator.repair in apparent_concerns(result.submission) else mistake
    return result._replace(mistake=mistake)


def _repaired(
    result: Result, evidence: Evidence, progress: Progress, search_s: float
) -> Iterator[Result]:
    from judge.diagnosis.repair import find_repair
    from judge.diagnosis.repair.confining import CANNOT_CONFINE, can_confine

    if not can_confine(result.submission.language):
        yield result._replace(notes=[*result.notes, Note("not_searched", CANNOT_CONFINE)])
        return
    progress("looking for a repair")
    failing = [probe.case for probe in evidence.survey if probe.failure]
    passing = [probe.case for probe in evidence.survey if not probe.failure]
    repair = find_repair(result, failing, passing, search_s, progress)
    yield (result := result._replace(repair=repair, was_searched=True))
    if repair:
        yield result._replace(mistake=name_wrong_mistake(result, evidence))
