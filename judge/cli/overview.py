"""The commands that say where the learner stands."""

from judge.catalog import all_problems
from judge.cli.arguments import JSON
from judge.cli.parser import ACCEPTED, Args, command
from judge.practice import overview
from judge.practice.history import History
from judge.practice.next_step import next_step
from judge.practice.standing import standings
from judge.report import screen
from judge.report.as_json import FORMAT


@command("list", JSON, examples=["", "--json"])
def list_problems(args: Args) -> int:
    """List the problems in teaching order, with your status."""
    history, problems, (width, height) = History(), all_problems(), screen.size()
    standing = standings(history.events())
    if args.json:
        entries = [overview.list_entry(each, standing[each.slug]) for each in problems]
        screen.show_json({"format": FORMAT, "problems": entries})
    else:
        # Two lines are left for the next step and the prompt.
        screen.show(overview.list_lines(problems, standing, width, height - 2))
        screen.say(next_step(problems, standing), style="bold")
    screen.complain(history.trouble)
    return ACCEPTED


@command("progress", JSON, examples=["", "--json"])
def progress(args: Args) -> int:
    """Show your attempts, best times, mistakes, and what is due."""
    history, problems = History(), all_problems()
    standing = standings(history.events())
    if args.json:
        entries = [overview.progress_entry(each, standing[each.slug]) for each in problems]
        screen.show_json({"format": FORMAT, "problems": entries})
    else:
        screen.show(overview.progress_lines(problems, standing, screen.size().columns))
        screen.say("", next_step(problems, standing), style="bold")
    screen.complain(history.trouble)
    return ACCEPTED
