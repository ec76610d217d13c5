"""The command that judges each save, and takes keys meanwhile."""

import time
from pathlib import Path

from judge.catalog import all_problems, find_problem
from judge.catalog.starters import as_plain_text
from judge.catalog.statement import read_statement, statement_in
from judge.cli.arguments import FILE, SEED, STRETCH, STRICT
from judge.cli.errors import cause_of
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, Args, Command, argument, command
from judge.cli.reporting import Report
from judge.judging import judge
from judge.languages import is_starter, language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.result import Result
from judge.model.submission import Options
from judge.practice import starting, workspace
from judge.practice.history import History
from judge.practice.next_step import next_step, problem_after, problem_meant, suggested
from judge.practice.own_cases import save_failure, with_saved_cases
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
def watch(args: Args) -> int:
    """Judge your file each time you save it. Keys give a hint, a trace or the next problem."""
    from judge.practice.watching import Loop

    work = _Work(args)
    with Loop(work.status, cause_of) as loop:
        while True:
            with loop.watching(work.files):
                loop.start(work.judge)
                while (event := loop.wait(_KEYS)) not in ("n", "q"):
                    if isinstance(event, Path):
                        work.turn_to(event)
                        loop.start(work.judge)
                    else:
                        loop.start(work.on_key, event)
            if event == "q":
                break
            work.open_the_next_problem()
    return ACCEPTED


def show_the_task(problem: Problem, title: str) -> None:
    """As much as fits. The starter has all of it."""
    width, height = screen.size()
    lines = as_plain_text(read_statement(problem).in_short, width - 1)
    if len(lines) > (room := height - 7):
        lines = [*lines[: room - 1], "(The rest is at the top of your file.)"]
    screen.clear()
    screen.say(title, "", style="bold")
    screen.say(*lines, "")


def with_keys(status: str, keys: dict[str, str]) -> str:
    if not has_keys():
        return status
    return "  ".join([status, *(f"{key}: {word}" for key, word in keys.items())])


class _Work:
    """What is watched: one file, one problem's files in solutions/, or all that are there."""

    def __init__(self, args: Args) -> None:
        self._options = Options(args.seed, args.strict, args.stretch, is_awaited=True)
        self._every_slug = None if args.problem else {each.slug for each in all_problems()}
        self._only_file: Path | None = args.file
        self._problem = problem_meant(args.problem)
        self._news = ""
        self._unrecorded: dict[str, Sitting] = {}
        if args.file:
            language_of(read_source(args.file).path)  # So that a wrong path is refused at once.
        if not (files := self.files()):
            first = workspace.command("start", self._problem.slug)
            raise CannotJudge(
                f"there is nothing to watch in {workspace.folder()}; begin with: {first}"
            )
        own = [path for path in files if workspace.slug_of(path) == self._problem.slug]
        self.turn_to((own or files)[-1])

    def files(self) -> list[Path]:
        if self._only_file:
            return [self._only_file]
        slugs = self._every_slug or {self._problem.slug}
        return [path for path in workspace.attempts() if workspace.slug_of(path) in slugs]

    def turn_to(self, path: Path) -> None:
        if not self._only_file and workspace.slug_of(path) != self._problem.slug:
            self._problem = find_problem(workspace.slug_of(path))
        standing, now = standing_on(self._problem.slug, History()), time.time()
        sitting = standing.debug_sitting if workspace.is_to_debug(path) else standing.sitting
        if not sitting or sitting.taken_s(now) is None:
            sitting = self._unrecorded.setdefault(self._problem.slug, Sitting(now, None))
        self._path, self._sitting = path, sitting
        self._solved_in: str | None = None
        self._last: Result | None = None

    def status(self) -> str:
        if self._solved_in:  # There is no failing input to add, and no room to say so.
            return with_keys(self._solved_in, {k: word for k, word in _KEYS.items() if k != "a"})
        return with_keys(self._sitting.clock(), _KEYS)

    def judge(self) -> None:
        problem, source = self._problem, read_source(self._path)
        watching = f"Watching {self._only_file or workspace.folder()}. Ctrl-C stops."
        if is_starter(source, problem.signature):
            show_the_task(problem, problem.title)
            invitation = f"{self._news}Write your solution in {self._path}, and save it."
            screen.say(invitation, watching, style="bold")
            self._news = ""
            return
        with working_on(problem) as progress:
            result = judge(problem, source, self._options, progress)
            result = with_saved_cases(result, "The key r shows them.")
            report = Report(result, progress, is_watching=True)
        self._last = report.result
        report.record()
        last_lines = [watching]
        if not result.failure:
            self._solved_in = f"Accepted after {as_clock(time.time() - self._sitting.began_at)}"
            last_lines.insert(0, self._next_step())
        report.finish(last_lines, has_keys())

    def on_key(self, key: str) -> None:
        from judge.cli.debugging import trace
        from judge.cli.hints import give_a_hint
        from judge.cli.running import run

        if key == "h":
            screen.say("")
            give_a_hint(History(), self._problem, self._path, again="press h")
        elif key == "s":
            screen.clear()
            screen.show_markdown(statement_in(language_of(self._path), self._problem))
        elif key == "a":
            said = save_failure(self._last) if self._last else "No input has failed yet."
            screen.say(said, style="bold")
        else:
            self._run(trace if key == "t" else run)

    def open_the_next_problem(self) -> None:
        """A problem that is due is begun again from memory, and the earlier file is kept."""
        self._problem, path = self._next_problem()
        if not path:
            history, language = History(), language_of(self._path)
            standing = standing_on(self._problem.slug, history)
            is_again = bool(standing.solved_on) and not standing.is_open
            started = starting.start(history, self._problem, language, is_again, None)
            path = started.path
            if started.set_aside:
                self._news = f"Your earlier file is now {started.set_aside}. "
        self._only_file = None if path in workspace.attempts(self._problem.slug) else path
        self.turn_to(path)

    def _next_problem(self) -> tuple[Problem, Path | None]:
        """What `kata` suggests, unless this problem is being skipped. It may have a file."""
        problems, standing = all_problems(), standings(History().events())
        problem, path = suggested(problems, standing)
        if problem and self._solved_in:
            return problem, path
        return problem_after(self._problem, problems, standing), None

    def _next_step(self) -> str:
        if has_keys():
            return f"Next, press n for {self._next_problem()[0].slug}."
        return next_step(all_problems(), standings(History().events()))

    def _run(self, other: Command) -> None:
        screen.clear()
        words = f"--seed={self._options.seed}", self._problem.slug, str(self._path.absolute())
        other.run(other.parse(words))
