"""The learner's commands."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from judge import workspace
from judge.catalog import all_problems, find_problem, problem_folders, read_text
from judge.cli.judging import (
    FILE,
    SEED,
    STRETCH,
    STRICT,
    judge_showing_progress,
    record_and_report,
)
from judge.cli.parser import ACCEPTED, ANY_PROBLEM, JSON, PROBLEM, Given, argument, command, switch
from judge.languages import language_named, language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice import overview
from judge.practice.history import HINT, Event, History
from judge.practice.standing import as_clock, standings
from judge.report import screen
from judge.report.as_json import FORMAT
from judge.report.layout import paragraph
from judge.source import read_source

_LONGEST_TIMER_MINUTES = 600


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
    return _done(history)


@command("show", ANY_PROBLEM, examples=["word_search", "212"])
def show(given: Given) -> int:
    """Show a problem's statement."""
    screen.show_markdown(read_text(_problem_meant(given).folder / "README.md"))
    return ACCEPTED


@command(
    "start",
    PROBLEM,
    argument("--language", "default: python, or with --fresh the last used", metavar="LANGUAGE"),
    switch("--fresh", "move your file to solutions/earlier/, and begin again"),
    argument("--timer", "make it a mock interview", metavar="MINUTES", type=float),
    switch("--debug", "begin from a mistake that looks right, to find and fix it"),
    examples=["word_search", "212 --language java", "212 --fresh --timer 25", "212 --debug"],
)
def start(given: Given) -> int:
    """Write a starter in solutions/, never over your work."""
    from judge.practice import starting

    history, problem = History(), find_problem(given.problem)
    if given.timer is not None and not 0 < given.timer <= _LONGEST_TIMER_MINUTES:
        raise CannotJudge(f"--timer takes minutes, above 0 and up to {_LONGEST_TIMER_MINUTES}")
    timer_s = given.timer and 60 * given.timer
    language = language_named(given.language or "python")
    if given.debug:
        if language.name != "python":
            raise CannotJudge("the mistakes are written in Python; leave out --language")
        started = starting.start_debugging(history, problem, given.fresh, timer_s)
    else:
        own = [path for path in workspace.attempts(problem.slug) if not workspace.is_to_debug(path)]
        if given.fresh and own and not given.language:
            language = language_of(own[-1])
        started = starting.start(history, problem, language, given.fresh, timer_s)
    said = [f"Moved your earlier file to {started.set_aside}."] if started.set_aside else []
    if not started.is_new:
        said += [f"{started.path} is already there, and was left as it is. --fresh begins again."]
    else:
        said += [
            f"Wrote {started.path}." + " It has one mistake: find it and fix it." * given.debug
        ]
    said += [f"You have {as_clock(timer_s)} from now."] if timer_s else []
    # The file is named only where another would be taken for it.
    file = [started.path] * (workspace.latest_attempt(problem) != started.path)
    steps = {
        "Read the task:": workspace.command("show", problem.slug),
        "Judge it once:": workspace.command(problem.slug, *file),
        "Or on each save:": workspace.command("watch", problem.slug, *file),
        "When stuck:": workspace.command("hint", problem.slug),
    }
    screen.show([(line, "")] for line in said)
    screen.show([(f"  {label:<18}", "dim"), (step, "bold")] for label, step in steps.items())
    return _done(history)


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
    """Judge on every save, until Ctrl-C."""
    from judge.practice.watching import on_each_save

    problems = {
        p.slug: p for p in ([find_problem(given.problem)] if given.problem else all_problems())
    }
    if given.file:
        language_of(read_source(given.file).path)

    def files() -> list[Path]:
        ours = [path for path in workspace.attempts() if workspace.slug_of(path) in problems]
        return [given.file] if given.file else ours

    def judge_saved(path: Path) -> None:
        watching = f"Watching {given.file or workspace.folder()}. Ctrl-C stops."
        problem = next(iter(problems.values())) if given.file else problems[workspace.slug_of(path)]
        try:
            result = judge_showing_progress(problem, read_source(path), given)
        except (CannotJudge, OSError) as error:
            screen.complain(str(error))
            return
        screen.clear()
        record_and_report(result, last_line=watching)

    if not files():
        first = workspace.command("start", next(iter(problems)))
        raise CannotJudge(f"there is nothing to watch in {workspace.folder()}; begin with: {first}")
    folders = {folder for path in files() for folder in (path.parent, path.resolve().parent)}
    with suppress(KeyboardInterrupt):
        on_each_save(folders, files, files()[-1], judge_saved)
    return ACCEPTED


@command(
    "hint",
    ANY_PROBLEM,
    argument("--step", "show the hints up to this one", metavar="N", type=int),
    examples=["", "word_search_ii", "212 --step 1"],
)
def hint(given: Given) -> int:
    """Give a hint, one step further each time."""
    from judge.guide import read_guide

    history, problem, width = History(), _problem_meant(given), screen.size().columns
    hints, standing = read_guide(problem).hints, standings(history.events())[problem.slug]
    if not hints:
        raise CannotJudge(f"{problem.slug} has no hints; they go in {problem.folder / 'guide.md'}")
    if given.step is not None and not 1 <= given.step <= len(hints):
        raise CannotJudge(f"{problem.slug} has hints 1 to {len(hints)}; give --step one of those")
    step = given.step or min(standing.hints + 1, len(hints))
    if step > standing.hints:
        history.record(Event(problem.slug, HINT, {"step": step}))
    for number, text in enumerate(hints[:step], 1):
        lines = paragraph(text, width, f"Hint {number} of {len(hints)}: ")
        screen.show(
            [(words, style if number == step else "dim") for words, style in line] for line in lines
        )
    for mistake in (each for each in problem.mistakes if each.id == standing.last_mistake):
        screen.show(paragraph(mistake.hint, width, "On your last attempt: "))
    if step == len(hints):
        screen.show(
            [[(f"That is the last. Then: {workspace.command('explain', problem.slug)}", "bold")]]
        )
    return _done(history)


@command(
    "explain",
    ANY_PROBLEM,
    argument("mistake", "only this mistake, by its id", metavar="MISTAKE", nargs="?"),
    switch("--yes", "do not ask, even if it is unsolved"),
    examples=["word_search", "212 found_words_kept", "212 --yes | less"],
)
def explain(given: Given) -> int:
    """Show the approach, the reference, and each mistake."""
    from judge.practice.explaining import explanation, mistake_explained

    history, problem, width = History(), _problem_meant(given), screen.size().columns
    mistakes = {mistake.id: mistake for mistake in problem.mistakes}
    if given.mistake and given.mistake not in mistakes:
        raise CannotJudge(
            f"there is no mistake {given.mistake!r}; choose from {', '.join(mistakes)}"
        )
    is_solved = standings(history.events())[problem.slug].solved_on
    if given.yes or is_solved or _agrees_to_see(problem):
        mistake = mistakes.get(given.mistake)
        parts = (
            mistake_explained(problem, mistake, width) if mistake else explanation(problem, width)
        )
        screen.show_markdown("\n\n".join(parts))
    else:
        screen.show([[(f"For a smaller step: {workspace.command('hint', problem.slug)}", "")]])
    return _done(history)


def _agrees_to_see(problem: Problem) -> bool:
    question = f"You have not solved {screen.printable(problem.title)} yet. Show the answer? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer or not sys.stdin.isatty():
        print(file=sys.stderr)
    if not answer:
        raise CannotJudge("there was no answer; add --yes to see it")
    return answer.strip().lower() in ("y", "yes")


def _problem_meant(given: Given) -> Problem:
    if given.problem:
        return find_problem(given.problem)
    slugs = {folder.name for folder in problem_folders()}
    worked_on = [event.problem for event in History().events() if event.problem in slugs]
    return find_problem(worked_on[-1]) if worked_on else all_problems()[0]


def _done(history: History) -> int:
    if history.trouble:
        screen.complain(history.trouble)
    return ACCEPTED
