"""The command that begins a problem."""

from judge.catalog import find_problem
from judge.cli.arguments import PROBLEM
from judge.cli.parser import ACCEPTED, Args, argument, command, flag
from judge.languages import default_language, language_named
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.standing import as_clock
from judge.report import screen


@command(
    "start",
    PROBLEM,
    argument(
        "--language",
        f"default: {default_language().name}, or with --fresh the last used",
        metavar="LANGUAGE",
    ),
    flag("--fresh", "move your file to solutions/earlier/, and begin again"),
    argument("--timer", "set a time limit for yourself", metavar="MINUTES", type=float),
    flag("--debug", "begin from a solution with one bug, for you to find and fix"),
    examples=["word_search", "212 --language java", "212 --fresh --timer 25", "212 --debug"],
)
def start(args: Args) -> int:
    """Write a starter in solutions/, never over your work."""
    history, problem = History(), find_problem(args.problem)
    timer_s = starting.timer_seconds(args.timer)
    language = args.language and language_named(args.language)
    begin = starting.start_debugging if args.debug else starting.start
    started = begin(history, problem, language, args.fresh, timer_s)
    if started.set_aside:
        screen.say(f"Moved your earlier file to {started.set_aside}.")
    if started.is_new and args.debug:
        screen.say(f"Wrote {started.path}. It has one mistake: find it and fix it.")
    elif started.is_new:
        screen.say(f"Wrote {started.path}.")
    elif started.is_blank:
        screen.say(f"The starter is already there, in {started.path}.")
    else:
        screen.say(f"{started.path} is already there, and was left as it is. --fresh begins again.")
    if timer_s:
        screen.say(f"You have {as_clock(timer_s)} from now.")
    words = workspace.arguments_for(problem.slug, started.path)
    steps = {
        "Read the task:": workspace.command("show", problem.slug),
        "Judge it once:": workspace.command(*words),
        "Or on each save:": workspace.command("watch", *words),
        "When stuck:": workspace.command("hint", problem.slug),
    }
    screen.show([(f"  {label:<18}", "dim"), (step, "bold")] for label, step in steps.items())
    screen.complain(history.trouble)
    return ACCEPTED
