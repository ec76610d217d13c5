"""The commands for working on a problem."""

from contextlib import suppress
from pathlib import Path

from judge.catalog import find_problem
from judge.cli.errors import cause_of
from judge.cli.judging import (
    FILE,
    SEED,
    STRETCH,
    STRICT,
    judge_showing_progress,
)
from judge.cli.overview import finish
from judge.cli.parser import ACCEPTED, PROBLEM, Given, argument, command, switch
from judge.languages import is_starter, language_named
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.standing import as_clock
from judge.report import screen
from judge.system.source import read_source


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
    timer_s = starting.timer_seconds(given.timer)
    language = given.language and language_named(given.language)
    begin = starting.start_debugging if given.debug else starting.start
    started = begin(history, problem, language, given.fresh, timer_s)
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
    from judge.practice.watching import Watched, on_each_save

    watched = Watched(given.problem, given.file)

    def judge_saved(path: Path) -> None:
        watching = f"Watching {given.file or workspace.folder()}. Ctrl-C stops."
        problem = watched.problem_of(path)
        try:
            result, report = judge_showing_progress(
                problem, read_source(path), given, clears_the_screen=True
            )
        except Exception as error:
            screen.complain(cause_of(error))
            return
        is_begun = not is_starter(result.source, problem.signature)
        report.record_and_finish(result, last_line=watching, counts=is_begun)

    with suppress(KeyboardInterrupt):
        on_each_save(watched, judge_saved)
    return ACCEPTED
