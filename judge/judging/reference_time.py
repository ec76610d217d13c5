"""How long a problem's reference takes, for an accepted report to be set against."""

from contextlib import suppress

from judge.catalog.cached_tests import digest_of_the_tests
from judge.catalog.hidden_tests import model_answer
from judge.judging import judge
from judge.judging.limits import pace_of
from judge.model.result import Result
from judge.system import cache
from judge.system.source import read_source


def beside_the_reference(result: Result) -> Result:
    """The reference is judged once, and its time is kept as it would be at the baseline."""
    problem, options = result.problem, result.submission.options
    if problem.handout:
        return result
    pace = pace_of(options)

    def at_the_baseline() -> float | None:
        reference = read_source(
            model_answer(problem) if options.stretch else problem.folder / "reference.py"
        )
        timed = judge(problem, reference, options._replace(score=False, strict=False))
        return None if timed.failure else timed.cpu_s / pace

    with suppress(OSError):  # Without a cache, it is not worth judging twice on every run.
        inputs = "reference time", digest_of_the_tests(problem), str(options.stretch)
        baseline_s = cache.cached_json(inputs, at_the_baseline)
        return result._replace(reference_cpu_s=baseline_s and baseline_s * pace)
    return result
