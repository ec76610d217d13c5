"""The commands that say where the learner stands."""

import json

from judge.catalog import all_problems
from judge.cli.parser import ACCEPTED, JSON, Given, command
from judge.practice import overview
from judge.practice.history import History
from judge.practice.standing import standings
from judge.report import screen
from judge.report.as_json import FORMAT


@command("list", JSON, examples=["", "--json"])
def list_problems(given: Given) -> int:
    """List the problems in teaching order, with your status."""
    return _overview(given.json, overview.list_entry, overview.list_lines)


@command("progress", JSON, examples=["", "--json"])
def progress(given: Given) -> int:
    """Show your attempts, best times, mistakes, and what is due."""
    return _overview(given.json, overview.progress_entry, overview.progress_lines)


def _overview(as_object: bool, entry: overview.Entry, lines: overview.Lines) -> int:
    history, problems = History(), all_problems()
    standing = standings(history.events())
    if as_object:
        entries = [entry(problem, standing[problem.slug]) for problem in problems]
        print(json.dumps({"format": FORMAT, "problems": entries}), flush=True)
    else:
        step = overview.next_step(problems, standing)
        screen.show([*lines(problems, standing, screen.size().columns), [], [(step, "bold")]])
    return finish(history)


def finish(history: History) -> int:
    if history.trouble:
        screen.complain(history.trouble)
    return ACCEPTED
