"""The list of problems, the learner's progress, and the next step."""

import shlex
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from judge.catalog import all_problems, find_problem, problem_folders
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.result import Result
from judge.practice.attempts import digest_of
from judge.practice.history import History
from judge.practice.standing import Standing, as_clock, standings
from judge.practice.workspace import as_typed, attempts, command, folder
from judge.report.layout import cut, paragraph, table
from judge.report.screen import Line
from judge.system.source import read_source

Standings = Mapping[str, Standing]
Entry = Callable[[Problem, Standing], dict[str, Any]]
Lines = Callable[[Sequence[Problem], Standings, int], list[Line]]

_STYLES = {"solved": "green", "due": "yellow", "tried": "red", "started": "cyan", "new": "dim"}
_MOST_MISTAKES = 5
_LEVELS = {"easy": 0, "medium": 1, "hard": 2}


def problem_meant(typed: str | None) -> Problem:
    """The one that was typed, or else the one that was last worked on, or else the first."""
    if typed:
        return find_problem(typed)
    slugs = {each.name for each in problem_folders()}
    worked_on = [event.problem for event in History().events() if event.problem in slugs]
    return find_problem(worked_on[-1]) if worked_on else all_problems()[0]


def step_after(history: History, result: Result, is_watched: bool) -> str | None:
    """After an accepted file. A script that judges one is spared the loading of every problem."""
    is_learners = is_watched or result.source.path.parent == folder()
    if result.failure or result.one_call or result.problem.handout or not is_learners:
        return None
    return next_step(all_problems(), standings(history.events()))


def next_step(problems: Sequence[Problem], standings: Standings) -> str:
    """What is under way, then what is due, then what is new."""
    slugs = [problem.slug for problem in problems]
    if any(standings[slug].in_an_interview for slug in slugs):
        return f"Next, go on with your interview: {command('interview')}"
    for slug in sorted(slugs, key=lambda slug: -standings[slug].last_at):
        if standings[slug].is_open and (path := _unfinished_file(slug, standings[slug])):
            named = [shlex.quote(str(path))] * (attempts(slug)[-1:] != [path])
            return f"Next, go on with {path}: {command('watch', slug, *named)}"
    if due := [slug for slug in slugs if standings[slug].status == "due"]:
        slug = min(due, key=lambda slug: standings[slug].due_on or date.max)
        return f"Next, solve it again from memory: {command('start', slug, '--fresh')}"
    if unsolved := [slug for slug in slugs if not standings[slug].solved_on]:
        return f"Next: {command('start', unsolved[0])}"
    slug = min(slugs, key=lambda slug: len(standings[slug].debugged))
    return (
        f"You have solved them all. Next, find a bug: {command('start', slug, '--debug --fresh')}"
    )


def _unfinished_file(slug: str, standing: Standing) -> Path | None:
    """The one that last failed, or else the latest. One that has been accepted is finished."""
    last = standing.last_attempt.get("path")
    for path in *([as_typed(Path(last))] if last else []), *reversed(attempts(slug)):
        with suppress(CannotJudge):
            if not standing.has_accepted(digest_of(read_source(path))):
                return path
    return None


def problem_after(current: Problem, problems: Sequence[Problem], standings: Standings) -> Problem:
    """The next in teaching order that is unsolved or due, or else simply the next."""
    place = [each.slug for each in problems].index(current.slug)
    others = [*problems[place + 1 :], *problems[:place]] or [current]
    return next((each for each in others if standings[each.slug].status != "solved"), others[0])


def list_lines(problems: Sequence[Problem], standings: Standings, width: int) -> list[Line]:
    rows = [
        [
            (f"{problem.slug} *" if problem.is_core else problem.slug, "bold"),
            (str(problem.leetcode or ""), "dim"),
            (problem.difficulty, ""),
            _status(standings[problem.slug]),
            (problem.technique, ""),
        ]
        for problem in problems
    ]
    head, *drawn = table(["problem", "LeetCode", "level", "status", "technique"], rows, width)
    tracks: dict[str, list[Line]] = {problem.track: [] for problem in problems}
    lined = zip(problems, drawn, strict=True)
    for problem, line in sorted(lined, key=lambda each: _LEVELS.get(each[0].difficulty, 1)):
        tracks[problem.track].append(line)
    lines = [head]
    for track, own in tracks.items():
        lines += [[(cut(track or "Your own problems", width), "cyan")], *own]
    if any(problem.is_core for problem in problems):
        lines.append([("* is one of the five core problems.", "dim")])
    return lines


def list_entry(problem: Problem, standing: Standing) -> dict[str, Any]:
    described = "slug", "title", "leetcode", "difficulty", "technique", "track", "is_core"
    return {**{name: getattr(problem, name) for name in described}, "status": standing.status}


def progress_entry(problem: Problem, standing: Standing) -> dict[str, Any]:
    return {
        "slug": problem.slug,
        "status": standing.status,
        "with_help": standing.solved_with_help if standing.solved_on else None,
        "attempts": standing.attempts,
        "best_score": standing.best_score,
        "best_time_s": standing.best_time_s and round(standing.best_time_s, 1),
        "best_cpu_s": standing.best_cpu_s,
        "due": standing.due_on and standing.due_on.isoformat(),
        "mistakes": dict(standing.mistakes.most_common()),
    }


def progress_lines(problems: Sequence[Problem], standings: Standings, width: int) -> list[Line]:
    rows = [[(p.slug, "bold"), *_progress_cells(standings[p.slug])] for p in problems]
    heads = ["problem", "status", "solved", "attempts", "best time", "best CPU", "due"]
    solved = sum(bool(standings[problem.slug].solved_on) for problem in problems)
    helped = sum(standings[problem.slug].solved_with_help for problem in problems)
    with_help = f", and {helped} of those with help" * bool(helped)
    return [
        [(f"You have solved {solved} of {len(problems)}{with_help}.", "bold")],
        [],
        *table(heads, rows, width),
        *_mistake_lines(problems, standings, width),
    ]


def _status(standing: Standing) -> tuple[str, str]:
    return standing.status, _STYLES[standing.status]


def _progress_cells(standing: Standing) -> Line:
    time_s, cpu_s, due = standing.best_time_s, standing.best_cpu_s, standing.due_on
    days = (due - date.today()).days if due else 0
    cells = [
        str(standing.attempts or ""),
        "" if time_s is None else as_clock(time_s),
        "" if cpu_s is None else f"{cpu_s:.2f} s",
        "" if not due else "now" if days <= 0 else "tomorrow" if days == 1 else f"in {days} days",
    ]
    help_ = "" if not standing.solved_on else "with help" if standing.solved_with_help else "alone"
    return [_status(standing), *((cell, "") for cell in (help_, *cells))]


def _mistake_lines(problems: Sequence[Problem], standings: Standings, width: int) -> list[Line]:
    counts = sum((standings[problem.slug].mistakes for problem in problems), Counter[str]())
    lines: list[Line] = [[], [("Your mistakes, most common first:", "bold")]] if counts else []
    for name, times in counts.most_common(_MOST_MISTAKES):
        making = [problem for problem in problems if standings[problem.slug].mistakes[name]]
        where = (
            f"{'once' if times == 1 else f'{times} times'}, in {', '.join(p.slug for p in making)}"
        )
        lines.append([(f"  {name}", "red"), (cut(f"  {where}", width - len(name) - 2), "")])
        titles = [m.title for problem in making for m in problem.mistakes if m.id == name]
        lines += paragraph(f"{titles[0]}.", width, indent="    ") if titles else []
    return lines
