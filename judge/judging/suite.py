"""Putting a running submission through a problem's hidden tests."""

from collections.abc import Callable, Sequence

from judge.catalog.hidden_tests import Batch, hidden_test
from judge.judging.batches import Checked, Checker, note_change, notes_on
from judge.judging.limits import limit_s, measure_pace, repeats
from judge.judging.worker import Worker
from judge.model.problem import Family, Problem
from judge.model.program import Language, ran_away
from judge.model.result import Failure, Outcome, Result
from judge.model.size import size
from judge.model.submission import Options, Submission
from judge.model.verdict import Group, Verdict

_COMFORTABLE, _NARROW = 1 / 3, 2 / 3


def run_tests(
    submission: Submission,
    worker: Worker,
    progress: Callable[[str], None] = lambda _: None,
    meanwhile: Callable[[], None] = lambda: None,
) -> Result:
    problem, _, language, options = submission
    families = problem.tests(options.stretch)
    outcomes: list[Outcome] = []
    history: list[tuple[Family, Checked]] = []
    checker = Checker(worker, problem, options.strict)
    pace = options.pace or measure_pace()
    meanwhile()
    for number, family in enumerate(families, 1):
        if not _worth_running(family, history, options):
            outcomes.append(Outcome(family, Verdict.SKIP, limit_s(family, language, pace)))
            continue
        progress(f"{_so_far(outcomes)}test {number} of {len(families)}: {family.name}")
        batch = hidden_test(problem, family, options.seed)
        limit, checked = _run_test(checker, family, batch, language, pace, options)
        history.append((family, checked))
        outcomes.append(_outcome(family, limit, len(batch.cases), checked))
    failure = _first_failure(problem, language, outcomes)
    if failure and failure.verdict is Verdict.CE:
        outcomes = [Outcome(each.family, Verdict.SKIP, each.limit_s) for each in outcomes]
    changes = [checked.dirty for _, checked in history if checked.dirty]
    notes = [note_change(*min(changes, key=lambda change: size(change[0])))] if changes else []
    return Result(submission, outcomes, failure, [*notes, *notes_on(worker.form)])


def _run_test(
    checker: Checker,
    family: Family,
    batch: Batch,
    language: Language,
    pace: float,
    options: Options,
) -> tuple[float, Checked]:
    """The limit, and how it went. Near the limit, the machine is timed again before it counts."""

    def run_at(pace: float) -> tuple[float, Checked]:
        limit = limit_s(family, language, pace)
        return limit, checker.check(batch.cases, limit, repeats(family, language), batch.answers())

    limit, checked = run_at(pace)
    if options.pace or not family.group.is_about_speed:
        return limit, checked
    timed_out = checked.failure and checked.failure.kind == "cpu"
    if timed_out and checked.passed >= _NARROW * len(batch.cases):
        return run_at(max(pace, measure_pace()))
    if not checked.failure and checked.cpu_s > _COMFORTABLE * limit:
        truer = min(pace, measure_pace())  # The first may have met a slow moment.
        if checked.cpu_s > limit_s(family, language, truer):
            return run_at(truer)
    return limit, checked


def _worth_running(
    upcoming: Family, history: Sequence[tuple[Family, Checked]], options: Options
) -> bool:
    """Tests go on after a failure, for the score, unless that would only keep the user waiting."""
    runaways = 0
    for family, checked in history:
        if checked.failure is None:
            continue
        if not options.score or checked.failure.case is None:  # Without a case, it did not load.
            return False
        if upcoming.group.is_about_speed and not family.group.is_about_speed:
            return False
        if (
            ran_away(checked.failure.verdict, checked.failure.kind)
            and not family.group.is_about_speed
        ):
            runaways += 2 if family.group is Group.EXAMPLES else 1
    return runaways < 2


def _so_far(outcomes: Sequence[Outcome]) -> str:
    """The first failure settles the verdict, so nobody need wait for the rest to learn it."""
    failed = next((outcome for outcome in outcomes if outcome.failure), None)
    return f"{failed.verdict.name} on {failed.family.name}; for the score, " if failed else ""


def _outcome(family: Family, limit: float, calls: int, checked: Checked) -> Outcome:
    verdict = checked.failure.verdict if checked.failure else Verdict.AC
    return Outcome(family, verdict, limit, checked.cpu_s, calls, checked.passed, checked.failure)


def _first_failure(
    problem: Problem, language: Language, outcomes: Sequence[Outcome]
) -> Failure | None:
    """The first failure, with what only the whole run can add to its message."""
    failed = [outcome for outcome in outcomes if outcome.failure]
    failure = failed[0].failure if failed else None
    if failure is None or failure.verdict is not Verdict.TLE or failure.case is None:
        return failure and with_signature(failure, problem, language)
    test = failed[0]
    place = f"It was on input {test.passed + 1:,} of {test.calls:,}, which is {test.family.about}."
    message = f"{failure.message} {place}"
    if any(each.passed for each in outcomes) and all(f.verdict is Verdict.TLE for f in failed):
        message = f"Every answer it gave was right, but it is too slow. {message}"
    return failure._replace(message=message)


def with_signature(failure: Failure, problem: Problem, language: Language) -> Failure:
    """If the file lacks what must be called, show what that is."""
    if failure.kind != "signature":
        return failure
    expected = language.starter(problem.signature).rstrip()
    return failure._replace(message=f"{failure.message} The judge expects:\n\n{expected}")
