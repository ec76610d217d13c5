"""Check the threefold margin of each verdict on speed, while the machine's speed swings."""

from benchmarks.neighbour import a_busy_neighbour
from benchmarks.solutions import Known, known_solutions
from benchmarks.table import Request, Table, log, share
from judge.authoring.margins import tightest_test, with_triple_limits
from judge.judging import submit
from judge.judging.failures import why_too_slow
from judge.languages import all_languages
from judge.model.program import Language
from judge.model.submission import Options
from judge.model.verdict import Verdict

_WITHOUT_A_BUILD, _WITH_A_BUILD = 30, 4
"""How many correct solutions, and how many slow ones, are judged in a language."""


def narrow_margin(known: Known) -> str:
    """Empty if the margin is wide."""
    submission = submit(known.problem, known.source, Options(score=False))
    if not known.too_slow_for:
        tight = tightest_test(submission)
        return f"{tight.family.name}: {why_too_slow(tight)}" if tight else ""
    outcome = with_triple_limits(submission, known.too_slow_for)
    ratios = ", ".join(f"{each.ratio:.1f}" for each in outcome.timings)
    return "" if outcome.verdict is Verdict.TLE else f"it passes, with ratios of {ratios}"


def measure(request: Request) -> Table:
    with a_busy_neighbour():
        rows = [_row(language, request) for language in all_languages()]
    return Table(["Language", "Accepted, with the margin", "Too slow, with the margin"], rows)


def _row(language: Language, request: Request) -> list[str]:
    solutions = list(known_solutions(language.name))
    size = _WITH_A_BUILD if language.tools else _WITHOUT_A_BUILD
    correct = request.sample((each for each in solutions if not each.too_slow_for), size)
    slow = request.sample((each for each in solutions if each.too_slow_for), size)
    return [language.name, share(map(_has_the_margin, correct)), share(map(_has_the_margin, slow))]


def _has_the_margin(known: Known) -> bool:
    if complaint := narrow_margin(known):
        log(f"{known.label}{known.source.path.suffix}: {complaint}")
    return not complaint
