"""From a verdict to its cause: the smallest input that fails, the mistake's name, and its line.

It runs after judging, in workers of its own, and can neither change the verdict nor lose it.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from judge.catalog.own import place_in_own_problem
from judge.diagnosis.experiments import Experiments, Survey
from judge.diagnosis.leaks import leak_note, smallest_leak
from judge.diagnosis.shrinking import smallest_failure
from judge.diagnosis.slowness import with_counts, with_the_slow_mistake
from judge.judging import Progress
from judge.judging.batches import Checker
from judge.judging.crash_site import with_crash_site
from judge.judging.one_input import with_symptom
from judge.judging.worker import open_worker
from judge.model.program import Language
from judge.model.result import Failure, Note, Result
from judge.model.verdict import Verdict
from judge.system.process.cancelling import cancelled_at

if TYPE_CHECKING:
    from judge.diagnosis.syntax.code import Code

UNFINISHED, NOT_SEARCHED = "diagnosis_unfinished", "not_searched"
THOROUGH_SEARCH_S = 15.0
_QUICK_SEARCH_S, _LONGEST_SEARCH_S = 2.85, 50.0
_MOST_BYTES, _MOST_NODES = 200_000, 5_000
"""Larger files are not read. The second counts syntax, without comments and demos."""
_SEARCH_VARIABLE = "GRIDKATA_SEARCH_S"
_UNSTEADY = (
    " It did not fail again on the same input, so it depends on chance or on many earlier calls."
)


def chosen_search_s() -> float:
    """The time for a search that nobody has asked for. With 0, there is none."""
    try:
        return min(float(os.environ.get(_SEARCH_VARIABLE) or _QUICK_SEARCH_S), _LONGEST_SEARCH_S)
    except ValueError:
        return _QUICK_SEARCH_S  # The verdict has been reached, and must not be lost over this.


def search_allowance_s(language: Language, is_asked_for: bool) -> float:
    """A language whose edits must be compiled is searched only when that is asked for."""
    if is_asked_for:
        return max(THOROUGH_SEARCH_S, chosen_search_s())
    return chosen_search_s() if language.is_script else 0.0


def diagnose(
    result: Result,
    progress: Progress = lambda _: None,
    search_s: float = 0.0,
    before_the_search: Callable[[Result], None] = lambda _: None,
    remembers: bool = False,
) -> Result:
    """If a step goes wrong, what the earlier ones found is kept, and a note says so.

    `search_s` is the time that may be spent on looking for a repair. If it `remembers`, what an
    earlier search found for the same file is used again.
    """
    survey = Survey()
    result = _as_far_as_it_goes(result, _steps(result, survey, progress))
    if not result.problem.reveals("line"):
        return result.with_diagnosis(reason=None)
    if not result.may_have_a_repair:
        return result
    if search_s <= _QUICK_SEARCH_S:
        search_s = min(search_s, result.deadline - time.monotonic())
    is_thorough = search_s >= THOROUGH_SEARCH_S
    if remembers:
        from judge.diagnosis.recall import recalled, remember

        if thorough := recalled(result, is_thorough=True):
            return result._replace(diagnosis=thorough)
        if quick := recalled(result, is_thorough=False):
            result = result._replace(diagnosis=quick)
            if quick.repair or not is_thorough:
                return result
    if search_s <= 0:
        return result
    before_the_search(result)
    result = _as_far_as_it_goes(result, _searched(result, survey, progress, search_s))
    if remembers:
        remember(result, is_thorough)
    return result


def diagnose_as_usual(
    result: Result,
    progress: Progress,
    before_the_search: Callable[[Result], None] = lambda _: None,
    has_time: bool = False,
) -> Result:
    """For a learner who has not asked for a search. One that `has_time` is the thorough one."""
    if chosen_search_s() <= 0:
        return diagnose(result, progress)
    search_s = search_allowance_s(result.submission.language, is_asked_for=has_time)
    return diagnose(result, progress, search_s, before_the_search, remembers=True)


def with_its_speed(result: Result) -> Result:
    """With the speed test that its repair fails, if there is one."""
    from judge.diagnosis.repair.proof import too_slow_for

    if not result.repair:
        return result
    failed = too_slow_for(result, result.repair.text)
    return result.with_diagnosis(
        repair=result.repair._replace(too_slow_for=failed and failed.family.name)
    )


def _as_far_as_it_goes(result: Result, steps: Iterator[Result]) -> Result:
    try:
        for further in steps:
            result = further
    except (Exception, SystemExit) as error:
        text = f"The verdict stands, but the judge failed as it looked for the cause: {error!r}."
        if place := place_in_own_problem(error):
            text += f" That was in {place}."
        return result._replace(notes=[*result.notes, Note(UNFINISHED, text)])
    return result


def _steps(result: Result, survey: Survey, progress: Progress) -> Iterator[Result]:
    submission, problem, failure = result.submission, result.problem, result.failure
    if not failure or not failure.case:
        return
    if failure.verdict in (Verdict.TLE, Verdict.MLE):
        progress("looking for the reason")
        with cancelled_at(result.deadline):
            yield (result := with_the_slow_mistake(result))
            if (
                result.verdict is Verdict.TLE
                and submission.language.can_trace
                and not result.mistake
            ):
                yield with_counts(result)
        return
    progress("looking for the smallest input that fails")
    is_repeatable = False
    with open_worker(submission) as worker, cancelled_at(result.deadline):
        experiments = Experiments(submission, Checker(worker, problem, submission.options.strict))
        shrunk = _shrunk(experiments, survey, result, failure)
        if shrunk:
            result, is_repeatable = shrunk, True
        else:
            result = result._replace(failure=failure._replace(message=failure.message + _UNSTEADY))
    failure = result.failure
    assert failure and failure.case
    calls = [*failure.earlier, failure.case]
    snippet = submission.language.snippet(problem.signature, worker.form, calls, failure.expected)
    yield (result := with_symptom(result._replace(snippet=snippet, form=worker.form)))
    if is_repeatable:
        yield (result := _named_and_explained(result, survey))
    progress("looking for the line at fault")
    yield result._replace(failure=with_crash_site(failure, submission))


def _shrunk(
    experiments: Experiments, survey: Survey, result: Result, failure: Failure
) -> Result | None:
    """None if the failure cannot be repeated."""
    assert failure.case and result.failed_test
    alone = experiments.in_a_new_process([failure.case], result.failed_test.limit_s)
    if alone is None or alone.verdict is not failure.verdict:
        survey.is_stateful = True
        if not (leak := smallest_leak(experiments, result, failure)):
            return None
        note = leak_note(leak)
        return result._replace(failure=leak, shrunk=True, notes=[*result.notes, note])
    experiments.checker.worker.keep_a_spare()
    survey.trials = experiments.survey(alone, result.outcomes)
    survey.is_stateful = experiments.is_stateful
    smallest = smallest_failure(experiments, alone, survey.trials)
    return result._replace(failure=smallest, shrunk=smallest.case != failure.case)


def _named_and_explained(result: Result, survey: Survey) -> Result:
    """Neither depends on the search for a repair, so they are the same with it and without it."""
    from judge.diagnosis.naming import name_wrong_mistake
    from judge.diagnosis.reasons import SHARED_VISITS, reason_for
    from judge.diagnosis.repair.candidates import editor_for

    code = _code_of(result)
    editor = editor_for(code, result.problem) if code else None
    reason = reason_for(result, editor) if editor and not editor.code.has_dead_code else None
    # The known mistakes are slips in backtracking, which such code does not do.
    if reason and reason.id == SHARED_VISITS:
        return result.with_diagnosis(reason=reason)
    return result.with_diagnosis(mistake=name_wrong_mistake(result, survey, editor), reason=reason)


def _searched(
    result: Result, survey: Survey, progress: Progress, search_s: float
) -> Iterator[Result]:
    from judge.diagnosis.repair import find_repair
    from judge.diagnosis.repair.confining import NotSearched

    progress("looking for a repair")
    code, repair, lead = _code_of(result), None, None
    try:
        if code:
            repair, lead = find_repair(result, code, survey.trials, search_s, progress)
    except NotSearched as why:
        yield result._replace(notes=[*result.notes, Note(NOT_SEARCHED, str(why))])
        return
    if repair:
        yield result.with_diagnosis(repair=repair, lead=lead, reason=None, searched_s=search_s)
    elif result.diagnosis.reason:  # Then a small gain is more likely luck than a mended bug.
        yield result.with_diagnosis(searched_s=search_s)
    else:
        yield result.with_diagnosis(lead=result.diagnosis.lead or lead, searched_s=search_s)


def _code_of(result: Result) -> Code | None:
    from judge.diagnosis.syntax.code import Code

    problem, text, language = result.problem, result.source.text, result.submission.language
    if len(text) > _MOST_BYTES:
        return None
    code = Code(text.removesuffix("\n") + "\n", language, problem.signature)
    return code if len(code.nodes) <= _MOST_NODES else None
