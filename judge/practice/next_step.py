"""Which problem and file the learner means, and which problem should come next."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from judge.catalog import all_problems, find_problem, problem_folders
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice.attempts import digest_of
from judge.practice.history import History
from judge.practice.standing import Standing, standing_on, standings
from judge.practice.workspace import arguments_for, as_typed, attempts, command, latest_attempt
from judge.system.source import read_source

Standings = Mapping[str, Standing]


def problem_meant(typed: str | None) -> Problem:
    """The one that was typed, or else the one that was last worked on, or else the first."""
    if typed:
        return find_problem(typed)
    slugs = {each.name for each in problem_folders()}
    events = [event for event in History().events() if event.problem in slugs]
    if events:
        return find_problem(events[-1].problem)
    return _to_practise(all_problems(), standings(events))[0]


def file_meant(problem: Problem) -> Path:
    """The latest in solutions/ or, if there is none, the one that was last judged."""
    last = standing_on(problem.slug, History()).last_path
    return last if last and not attempts(problem.slug) else latest_attempt(problem)


def next_step(problems: Sequence[Problem], standing: Standings) -> str:
    """A sentence, with the command for it."""
    if any(standing[problem.slug].in_an_interview for problem in problems):
        return f"Next, go on with your interview: {command('interview')}"
    problem, path = suggested(problems, standing)
    if not problem:
        slug = min(problems, key=lambda each: len(standing[each.slug].debugged)).slug
        debugging = command("start", slug, "--debug", "--fresh")
        return f"You have solved them all. Next, find a bug: {debugging}"
    if path:
        return f"Next, go on with {path}: {command('watch', *arguments_for(problem.slug, path))}"
    if standing[problem.slug].solved_on:
        return f"Next, solve it again from memory: {command('start', problem.slug, '--fresh')}"
    return f"Next: {command('start', problem.slug)}"


def suggested(
    problems: Sequence[Problem], standing: Standings
) -> tuple[Problem | None, Path | None]:
    """What is under way, with its file, or else what is due, or else what is new."""
    problems = _to_practise(problems, standing)
    for problem in sorted(problems, key=lambda each: -standing[each.slug].last_at):
        if path := _unfinished_file(problem.slug, standing[problem.slug]):
            return problem, path
    if due := [each for each in problems if standing[each.slug].status == "due"]:
        return min(due, key=lambda each: standing[each.slug].due_on or date.max), None
    return next((each for each in problems if not standing[each.slug].solved_on), None), None


def problem_after(current: Problem, problems: Sequence[Problem], standing: Standings) -> Problem:
    """The next in teaching order that is unsolved or due, or else simply the next."""
    place = [each.slug for each in problems].index(current.slug)
    others = _to_practise([*problems[place + 1 :], *problems[:place]] or [current], standing)
    return next((each for each in others if standing[each.slug].status != "solved"), others[0])


def _to_practise(problems: Sequence[Problem], standing: Standings) -> Sequence[Problem]:
    """A hand-out's problems come before all others, until they are solved."""
    handed_out = [each for each in problems if each.handout]
    return [each for each in handed_out if not standing[each.slug].solved_on] or problems


def _unfinished_file(slug: str, standing: Standing) -> Path | None:
    """The one that last failed, or else the latest. One that has been accepted is finished."""
    if not standing.is_open:
        return None
    paths = attempts(slug)
    if standing.last_path:
        paths.append(as_typed(standing.last_path))
    for path in reversed(paths):
        with suppress(CannotJudge):
            if not standing.has_accepted(digest_of(read_source(path))):
                return path
    return None
