"""The commands that say where the learner stands."""

import json

from judge.catalog import all_problems, find_problem, problem_folders
from judge.cli.parser import ACCEPTED, JSON, Given, command
from judge.model.problem import Problem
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


def problem_meant(given: Given) -> Problem:
    if given.problem:
        return find_problem(given.problem)
    slugs = {folder.name for folder in problem_folders()}
    worked_on = [event.problem for event in History().events() if event.problem in slugs]
    return find_problem(worked_on[-1]) if worked_on else all_problems()[0]


def finish(history: History) -> int:
    if history.trouble:
        screen.complain(history.trouble)
    return ACCEPTED
