"""The command that begins a problem."""

from judge.catalog import find_problem
from judge.cli.overview import finish
from judge.cli.parser import PROBLEM, Given, argument, command, switch
from judge.languages import language_named
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.standing import as_clock
from judge.report import screen


@command(
    "start",
    PROBLEM,
    argument("--language", "default: python, or with --fresh the last used", metavar="LANGUAGE"),
    switch("--fresh", "move your file to solutions/earlier/, and begin again"),
    argument("--timer", "set a time limit for yourself", metavar="MINUTES", type=float),
    switch("--debug", "begin from a solution with one bug, for you to find and fix"),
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
    words = workspace.arguments_for(problem.slug, started.path)
    steps = {
        "Read the task:": workspace.command("show", problem.slug),
        "Judge it once:": workspace.command(*words),
        "Or on each save:": workspace.command("watch", *words),
        "When stuck:": workspace.command("hint", problem.slug),
    }
    screen.show([(line, "")] for line in said)
    screen.show([(f"  {label:<18}", "dim"), (step, "bold")] for label, step in steps.items())
    return finish(history)
