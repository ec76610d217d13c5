"""The commands that say where the learner stands."""

import json

from judge.catalog import all_problems
from judge.cli.parser import ACCEPTED, JSON, Given, command
from judge.practice import overview
from judge.practice.history import History
from judge.practice.next_step import next_step
from judge.practice.standing import standings
from judge.report import screen
from judge.report.as_json import FORMAT


@command("list", JSON, examples=["", "--json"])
def list_problems(given: Given) -> int:
    """List the problems in teaching order, with your status."""
    history, problems, (width, height) = History(), all_problems(), screen.size()
    standing = standings(history.events())
    if given.json:
        entries = [overview.list_entry(each, standing[each.slug]) for each in problems]
        print(json.dumps({"format": FORMAT, "problems": entries}), flush=True)
    else:
        # Two lines are left for the next step and the prompt.
        screen.show(overview.list_lines(problems, standing, width, height - 2))
        screen.show([[(next_step(problems, standing), "bold")]])
    return finish(history)


@command("progress", JSON, examples=["", "--json"])
def progress(given: Given) -> int:
    """Show your attempts, best times, mistakes, and what is due."""
    history, problems = History(), all_problems()
    standing = standings(history.events())
    if given.json:
        entries = [overview.progress_entry(each, standing[each.slug]) for each in problems]
        print(json.dumps({"format": FORMAT, "problems": entries}), flush=True)
    else:
        screen.show(overview.progress_lines(problems, standing, screen.size().columns))
        screen.show([[], [(next_step(problems, standing), "bold")]])
    return finish(history)


def finish(history: History) -> int:
    if history.trouble:
        screen.complain(history.trouble)
    return ACCEPTED
