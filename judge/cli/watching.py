"""The command that judges each save, and takes keys meanwhile."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from judge.catalog import all_problems
from judge.catalog.starters import as_plain_text
from judge.catalog.statement import read_statement, statement_in
from judge.cli.errors import cause_of
from judge.cli.judging import FILE, SEED, STRETCH, STRICT, judge_showing_progress
from judge.cli.parser import ACCEPTED, Command, Given, argument, command
from judge.languages import is_starter, language_of
from judge.model.problem import Problem
from judge.model.result import Result
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.next_step import next_step, problem_after, suggested
from judge.practice.own_cases import save_failure
from judge.practice.standing import Sitting, as_clock, standing_on, standings
from judge.report import screen
from judge.system.keyboard import has_keys
from judge.system.source import read_source

_KEYS = {
    "h": "hint",
    "s": "statement",
    "t": "trace",
    "r": "run",
    "a": "add",
    "n": "next",
    "q": "quit",
}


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
    """Judge your file each time you save it. Keys give a hint, a trace or the next problem."""
    from judge.practice.watching import Loop, Watched

    watched = Watched(given.problem, given.file)
    desk = _Desk(given, watched.problem_of(watched.first), watched.first)
    with Loop(desk.status).open() as loop:
        while True:
            with loop.watching(watched.files):
                happening: Path | str = desk.path
                while happening not in ("n", "q"):
                    if isinstance(happening, Path):
                        desk.turn_to(watched.problem_of(happening), happening)
                    loop.start(partial(safely, desk.job_for(happening)))
                    happening = loop.wait(_KEYS)
            if happening == "q":
                break
            desk.go_on()
            watched = Watched(
                desk.problem.slug if given.problem or given.file else None, given.file
            )
    return ACCEPTED


def safely(job: Callable[[], object]) -> None:
    """A file that cannot be judged now may be fine after its next save."""
    try:
        job()
    except Exception as error:
        screen.complain(cause_of(error))


def show_the_task(problem: Problem, title: str) -> None:
    """As much as fits. The starter has all of it."""
    width, height = screen.size()
    lines = as_plain_text(read_statement(problem).in_short, width - 1)
    if len(lines) > (room := height - 7):
        lines = [*lines[: room - 1], "(The rest is at the top of your file.)"]
    screen.clear()
    screen.show([[(title, "bold")], [], *([(line, "")] for line in lines)])


def clock(began_at: float, timer_s: float | None) -> str:
    taken_s = max(time.time() - began_at, 0)
    if not timer_s:
        return as_clock(taken_s)
    return f"{as_clock(abs(timer_s - taken_s))} {'left' if taken_s <= timer_s else 'over'}"


def with_keys(status: str, keys: dict[str, str]) -> str:
    return "  ".join([status, *(f"{key}: {word}" for key, word in keys.items() if has_keys())])


class _Desk:
    """The problem and the file that the learner is working on."""

    def __init__(self, given: Given, problem: Problem, path: Path) -> None:
        self._given, self._news = given, ""
        self._unrecorded: dict[str, Sitting] = {}
        self.turn_to(problem, path)

    def turn_to(self, problem: Problem, path: Path) -> None:
        standing, now = standing_on(problem.slug, History()), time.time()
        sitting = standing.debug_sitting if workspace.is_to_debug(path) else standing.sitting
        if not sitting or sitting.taken_s(now) is None:
            sitting = self._unrecorded.setdefault(problem.slug, Sitting(now, None))
        self.problem, self.path, self._sitting = problem, path, sitting
        self._solved_in: str | None = None
        self._last: Result | None = None

    def status(self) -> str:
        if self._solved_in:  # There is no failing input to add, and no room to say so.
            return with_keys(self._solved_in, {k: v for k, v in _KEYS.items() if k != "a"})
        return with_keys(clock(self._sitting.began_at, self._sitting.timer_s), _KEYS)

    def job_for(self, happening: Path | str) -> Callable[[], object]:
        jobs = {
            "h": self._hint,
            "s": self._statement,
            "t": self._trace,
            "r": self._run,
            "a": self._add_the_case,
        }
        return self._judge if isinstance(happening, Path) else jobs[happening]

    def go_on(self) -> None:
        """A problem that is due is begun again from memory, and the earlier file is kept."""
        problem, path = self._next_problem()
        if not path:
            history = History()
            standing = standing_on(problem.slug, history)
            is_again = bool(standing.solved_on) and not standing.is_open
            started = starting.start(history, problem, language_of(self.path), is_again, None)
            path = started.path
            if started.set_aside:
                self._news = f"Your earlier file is now {started.set_aside}. "
        self._given.file = None if path in workspace.attempts(problem.slug) else path
        self.turn_to(problem, path)

    def _next_problem(self) -> tuple[Problem, Path | None]:
        """What `kata` suggests, unless this problem is being skipped. It may have a file."""
        problems, standing = all_problems(), standings(History().events())
        problem, path = suggested(problems, standing)
        if problem and self._solved_in:
            return problem, path
        return problem_after(self.problem, problems, standing), None

    def _next_step(self) -> str:
        if has_keys():
            return f"Next, press n for {self._next_problem()[0].slug}."
        return next_step(all_problems(), standings(History().events()))

    def _judge(self) -> None:
        problem, source = self.problem, read_source(self.path)
        watching = f"Watching {self._given.file or workspace.folder()}. Ctrl-C stops."
        if is_starter(source, problem.signature):
            show_the_task(problem, problem.title)
            invitation = f"{self._news}Write your solution in {self.path}, and save it."
            screen.show([[], [(invitation, "bold")], [(watching, "bold")]])
            self._news = ""
            return
        result, report = judge_showing_progress(problem, source, self._given, is_watching=True)
        self._last = result
        report.record(result)
        last_lines = [watching]
        if not result.failure:
            self._solved_in = f"Accepted after {clock(self._sitting.began_at, None)}"
            last_lines.insert(0, self._next_step())
        report.finish(result, last_lines, has_keys())

    def _hint(self) -> None:
        from judge.cli.studying import give_a_hint

        screen.show([[]])
        give_a_hint(History(), self.problem, self.path, None, again="press h")

    def _statement(self) -> None:
        screen.clear()
        screen.show_markdown(statement_in(language_of(self.path), self.problem))

    def _trace(self) -> None:
        from judge.cli.tracing import trace

        self._use(trace)

    def _run(self) -> None:
        from judge.cli.running import run

        self._use(run)

    def _use(self, other: Command) -> None:
        screen.clear()
        words = f"--seed={self._given.seed}", self.problem.slug, str(self.path.absolute())
        other.run(other.parse(words))

    def _add_the_case(self) -> None:
        said = save_failure(self._last) if self._last else "No input has failed yet."
        screen.show([[(said, "bold")]])
