"""The list of problems, and the learner's progress."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import Any

from judge.model.problem import Problem
from judge.practice.next_step import Standings
from judge.practice.standing import Standing, as_clock
from judge.report.layout import cut, paragraph, table
from judge.report.screen import Line

_STYLES = {"solved": "green", "due": "yellow", "tried": "red", "started": "cyan", "new": "dim"}
_MOST_MISTAKES = 5
_LEVELS = {"easy": 0, "medium": 1, "hard": 2}


def list_lines(
    problems: Sequence[Problem], standings: Standings, width: int, height: int
) -> list[Line]:
    """By track, easiest first. The tracks have headings if there is room for them."""
    tracks = list(dict.fromkeys(problem.track for problem in problems))
    problems = sorted(problems, key=lambda p: (tracks.index(p.track), _LEVELS.get(p.difficulty, 1)))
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
    plain = table(["problem", "LeetCode", "level", "status", "technique"], rows, width)
    if any(problem.is_core for problem in problems):
        plain.append([("* is one of the five core problems.", "dim")])
    with_headings = [*plain, []]
    for track in reversed(tracks):
        first = [problem.track for problem in problems].index(track)
        with_headings.insert(1 + first, [(cut(track or "Your own problems", width), "cyan")])
    return with_headings if len(with_headings) <= height else plain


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
    with_help = f", and {helped} of those with help" if helped else ""
    return [
        [(f"You have solved {solved} of {len(problems)}{with_help}.", "bold")],
        [],
        *table(heads, rows, width),
        *_mistake_lines(problems, standings, width),
    ]


def _status(standing: Standing) -> tuple[str, str]:
    return standing.status, _STYLES[standing.status]


def _progress_cells(standing: Standing) -> Line:
    time_s, cpu_s, solved, due = standing.best_time_s, standing.best_cpu_s, "", ""
    if standing.due_on:
        solved = "with help" if standing.solved_with_help else "alone"
        days = max((standing.due_on - date.today()).days, 0)
        due = {0: "now", 1: "tomorrow"}.get(days, f"in {days} days")
    cells = [
        solved,
        str(standing.attempts or ""),
        "" if time_s is None else as_clock(time_s),
        "" if cpu_s is None else f"{cpu_s:.2f} s",
        due,
    ]
    return [_status(standing), *((cell, "") for cell in cells)]


def _mistake_lines(problems: Sequence[Problem], standings: Standings, width: int) -> list[Line]:
    counts = sum((standings[problem.slug].mistakes for problem in problems), Counter[str]())
    lines: list[Line] = [[], [("Your mistakes, most common first:", "bold")]] if counts else []
    for name, times in counts.most_common(_MOST_MISTAKES):
        making = [problem for problem in problems if standings[problem.slug].mistakes[name]]
        often = "once" if times == 1 else f"{times} times"
        where = f"{often}, in {', '.join(problem.slug for problem in making)}"
        lines.append([(f"  {name}", "red"), (cut(f"  {where}", width - len(name) - 2), "")])
        titles = [m.title for problem in making for m in problem.mistakes if m.id == name]
        if titles:
            lines += paragraph(f"{titles[0]}.", width, indent="    ")
    return lines
