"""The commands for working on a problem."""

from contextlib import suppress
from pathlib import Path

from judge import workspace
from judge.catalog import all_problems, find_problem
from judge.cli.errors import cause_of
from judge.cli.judging import (
    FILE,
    SEED,
    STRETCH,
    STRICT,
    judge_showing_progress,
)
from judge.cli.overview import finish, problem_meant
from judge.cli.parser import ACCEPTED, PROBLEM, Given, argument, command, switch
from judge.cli.reporting import record_and_report
from judge.languages import is_starter, language_named, language_of
from judge.model.errors import CannotJudge
from judge.practice import starting
from judge.practice.history import History
from judge.practice.standing import as_clock
from judge.report import screen
from judge.source import read_source

_LONGEST_TIMER_MINUTES = 600


@command(
    "start",
    PROBLEM,
    argument("--language", "default: python, or with --fresh the last used", metavar="LANGUAGE"),
    switch("--fresh", "move your file to solutions/earlier/, and begin again"),
    argument("--timer", "make it a mock interview", metavar="MINUTES", type=float),
    switch("--debug", "begin from a mistake that looks right, to find and fix it"),
    examples=["word_search", "212 --language java", "212 --fresh --timer 25", "212 --debug"],
)
def start(given: Given) -> int:
    """Write a starter in solutions/, never over your work."""
    history, problem = History(), find_problem(given.problem)
    if given.timer is not None and not 0 < given.timer <= _LONGEST_TIMER_MINUTES:
        raise CannotJudge(f"--timer takes minutes, above 0 and up to {_LONGEST_TIMER_MINUTES}")
    timer_s = given.timer and 60 * given.timer
    language = language_named(given.language or "python")
    if given.debug:
        if language.name != "python":
            raise CannotJudge("the mistakes are written in Python; leave out --language")
        started = starting.start_debugging(history, problem, given.fresh, timer_s)
    else:
        own = [path for path in workspace.attempts(problem.slug) if not workspace.is_to_debug(path)]
        if given.fresh and own and not given.language:
            language = language_of(own[-1])
        started = starting.start(history, problem, language, given.fresh, timer_s)
    said = [f"Moved your earlier file to {started.set_aside}."] if started.set_aside else []
    if started.is_blank and not started.is_new:
        said += [f"The starter is already there, in {started.path}."]
    elif not started.is_new:
        said += [f"{started.path} is already there, and was left as it is. --fresh begins again."]
    else:
        said += [
            f"Wrote {started.path}." + " It has one mistake: find it and fix it." * given.debug
        ]
    said += [f"You have {as_clock(timer_s)} from now."] if timer_s else []
    # The file is named only where another would be taken for it.
    file = [started.path] * (workspace.latest_attempt(problem) != started.path)
    steps = {
        "Read the task:": workspace.command("show", problem.slug),
        "Judge it once:": workspace.command(problem.slug, *file),
        "Or on each save:": workspace.command("watch", problem.slug, *file),
        "When stuck:": workspace.command("hint", problem.slug),
    }
    screen.show([(line, "")] for line in said)
    screen.show([(f"  {label:<18}", "dim"), (step, "bold")] for label, step in steps.items())
    return finish(history)


@command(
    "watch",
    argument("problem", "default: whichever you save in solutions/", metavar="PROBLEM", nargs="?"),
    FILE,
    SEED,
    STRICT,
    STRETCH,
    examples=["", "word_search", "212 mysolution.py"],
)
def watch(given: Given) -> int:
    """Judge on every save, until Ctrl-C."""
    from judge.practice.watching import on_each_save

    problems = {
        p.slug: p for p in ([find_problem(given.problem)] if given.problem else all_problems())
    }
    if given.file:
        language_of(read_source(given.file).path)

    def files() -> list[Path]:
        ours = [path for path in workspace.attempts() if workspace.slug_of(path) in problems]
        return [given.file] if given.file else ours

    def judge_saved(path: Path) -> None:
        watching = f"Watching {given.file or workspace.folder()}. Ctrl-C stops."
        problem = next(iter(problems.values())) if given.file else problems[workspace.slug_of(path)]
        try:
            result = judge_showing_progress(problem, read_source(path), given)
        except Exception as error:
            screen.complain(cause_of(error))
            return
        screen.clear()
        is_begun = not is_starter(result.source, problem.signature)
        record_and_report(result, last_line=watching, counts=is_begun)

    if not files():
        first = workspace.command("start", next(iter(problems)))
        raise CannotJudge(f"there is nothing to watch in {workspace.folder()}; begin with: {first}")
    folders = {folder for path in files() for folder in (path.parent, path.resolve().parent)}
    slug = problem_meant(given).slug
    meant = [path for path in files() if workspace.slug_of(path) == slug]
    with suppress(KeyboardInterrupt):
        on_each_save(folders, files, (meant or files())[-1], judge_saved)
    return ACCEPTED
