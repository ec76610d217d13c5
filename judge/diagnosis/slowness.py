"""Why a submission is too slow: the mistake's name, and its work counted beside the reference's."""

from contextlib import suppress

from judge.catalog.cached_tests import digest_of_the_tests
from judge.catalog.hidden_tests import controls_in, hidden_test
from judge.judging import submit
from judge.judging.suite import Suite
from judge.judging.worker import Worker, open_worker
from judge.model.errors import CannotJudge
from judge.model.problem import Mistake
from judge.model.program import SLOWED, Limit
from judge.model.result import Note, Result
from judge.model.signature import Case
from judge.model.verdict import Group, Verdict
from judge.system import cache
from judge.system.source import read_source

LEETCODE_MAY_ACCEPT, WORK_COUNTED = "leetcode_may_accept", "work_counted"
_COUNTING_LIMIT = Limit(1.0)
_WORTH_TELLING = 3


def with_the_slow_mistake(result: Result) -> Result:
    failed = [outcome for outcome in result.outcomes if outcome.failure]
    if any(outcome.verdict is not Verdict.TLE for outcome in failed):
        return result
    if any(outcome.family.group in (Group.EXAMPLES, Group.SMALL) for outcome in failed):
        return result
    with open_worker(result.submission) as worker:
        suite, notes = Suite(result.submission, worker), list(result.notes)
        mistake = _named_by_its_test(result, suite) or suite.slowdowns.named(result.outcomes)
        miniature = next((s.miniature for m, s in suite.slowdowns.known if m == mistake), None)
        if miniature and result.submission.language.counts_lines:
            notes += _counted(result, worker, miniature)
    if all(outcome.family.beyond_leetcode for outcome in failed):
        text = "LeetCode may accept it. Its tests allow this slowness, but an interviewer may not."
        notes.append(Note(LEETCODE_MAY_ACCEPT, text))
    return result._replace(notes=notes).with_diagnosis(mistake=mistake)


def with_counts(result: Result) -> Result:
    """For slow code that has no name, in a language that can be recorded."""
    from judge.diagnosis.trace.counting import repeated_work

    with suppress(CannotJudge):  # Even the small input may be too much to record.
        return result.with_diagnosis(reason=repeated_work(result))
    return result


def _named_by_its_test(result: Result, suite: Suite) -> Mistake | None:
    """A test's pairs provoke one mistake, so the first test that they fail names it."""
    problem, seed = result.problem, result.submission.options.seed
    slow = [each for each in problem.mistakes if each.verdict is Verdict.TLE]
    for outcome in result.outcomes:
        own = [each for each in slow if each.test == outcome.family.name]
        if len(own) == 1 and controls_in(hidden_test(problem, outcome.family, seed).parts):
            was_run = outcome.verdict is not Verdict.SKIP
            failure = (outcome if was_run else suite.run_test(outcome.family)).failure
            if failure and failure.kind == SLOWED:
                return own[0]
    return None


def _counted(result: Result, worker: Worker, case: Case) -> list[Note]:
    theirs, ours = worker.count_lines(case, _COUNTING_LIMIT), _lines_of_the_reference(result, case)
    if not theirs or not ours or theirs < _WORTH_TELLING * ours:
        return []
    counts = f"it runs {theirs:,} lines where the reference runs {ours:,}"
    return [Note(WORK_COUNTED, f"Even on a small input of this kind, {counts}.")]


def _lines_of_the_reference(result: Result, case: Case) -> int | None:
    problem, options = result.problem, result.submission.options

    def count() -> int | None:
        with open_worker(
            submit(problem, read_source(problem.folder / "reference.py"), options)
        ) as worker:
            return worker.count_lines(case, _COUNTING_LIMIT)

    with suppress(OSError):
        kept: int | None = cache.cached_json(
            ["lines", digest_of_the_tests(problem), repr(case)], count
        )
        return kept
    return count()
