"""What is added to a verdict: the smallest input that fails, and the name of the mistake.

It runs after judging, in a worker of its own, and never changes the verdict or the score.
"""

from judge.checking import Checker
from judge.crash_site import with_crash_site
from judge.feedback.lab import Lab
from judge.feedback.leaks import leak_note, smallest_leak
from judge.feedback.naming import name_slow_mistake, name_wrong_mistake
from judge.feedback.shrinking import smallest_failure
from judge.judging import Options, Progress, judge
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Failure, Result
from judge.model.verdict import Verdict
from judge.worker import open_worker

_UNSTEADY = (
    " It did not fail so when run again: it seems to depend on chance, or on many earlier calls."
)


def judge_with_feedback(
    problem: Problem, source: Source, options: Options, progress: Progress = lambda _: None
) -> Result:
    return with_feedback(judge(problem, source, options, progress), options, progress)


def with_feedback(result: Result, options: Options, progress: Progress = lambda _: None) -> Result:
    failure, problem = result.failure, result.problem
    if not failure or not failure.case or failure.verdict is Verdict.MLE:
        return result
    language = language_of(result.source.path)
    with open_worker(language.prepare, result.source, problem.signature) as worker:
        checker = Checker(worker, problem, options.strict)
        lab = Lab(problem, checker)
        if failure.verdict is Verdict.TLE:
            progress("looking for the reason")
            return result._replace(mistake=name_slow_mistake(lab, language, result.outcomes))
        progress("looking for the smallest input that fails")
        result = _diagnose(lab, result, failure)
    assert result.failure and result.failure.case
    calls = [*result.failure.earlier, result.failure.case]
    snippet = language.snippet(problem.signature, worker.form, calls, result.failure.expected)
    progress("looking for the line at fault")
    located = with_crash_site(result.failure, problem, result.source)
    return result._replace(failure=located, snippet=snippet)


def _diagnose(lab: Lab, result: Result, failure: Failure) -> Result:
    assert failure.case and result.failed_test
    alone = lab.afresh([failure.case], result.failed_test.limit_s)
    if alone is None or alone.verdict is not failure.verdict:
        leak = smallest_leak(lab, result, failure)
        if leak is None:
            return result._replace(failure=failure._replace(message=failure.message + _UNSTEADY))
        return result._replace(failure=leak, shrunk=True, notes=[*result.notes, leak_note(leak)])
    survey = lab.survey(alone)
    smallest = smallest_failure(lab, alone, survey)
    mistake = name_wrong_mistake(lab.problem, survey, smallest)
    return result._replace(failure=smallest, shrunk=smallest.case != failure.case, mistake=mistake)
