"""The commands for reading about a problem."""

import sys
from pathlib import Path

from judge.catalog.statement import statement_in
from judge.cli.overview import finish
from judge.cli.parser import ACCEPTED, ANY_PROBLEM, Given, argument, command, switch
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice import workspace
from judge.practice.attempts import record_help
from judge.practice.hints import next_hints
from judge.practice.history import History
from judge.practice.next_step import problem_meant
from judge.practice.standing import standing_on
from judge.practice.starting import language_meant
from judge.report import screen
from judge.report.layout import paragraph


@command(
    "show",
    ANY_PROBLEM,
    argument("--language", "of the signature; default: the one you last used", metavar="LANGUAGE"),
    examples=["word_search", "212 --language java"],
)
def show(given: Given) -> int:
    """Show a problem's statement."""
    problem = problem_meant(given.problem)
    screen.show_markdown(statement_in(language_meant(given.language, History(), problem), problem))
    return ACCEPTED


@command(
    "hint",
    ANY_PROBLEM,
    argument(
        "file", "your solution; default: the one last judged", metavar="FILE", nargs="?", type=Path
    ),
    argument("--step", "show the problem's own hints, up to this one", metavar="N", type=int),
    examples=["", "word_search_ii", "212 mine.py", "212 --step 1"],
)
def hint(given: Given) -> int:
    """Give a hint, one step further each time. After a failure, it is about your own code."""
    history, problem = History(), problem_meant(given.problem)
    again = workspace.command("hint", problem.slug, *filter(None, [given.file]))
    give_a_hint(history, problem, given.file, given.step, again)
    return finish(history)


def give_a_hint(
    history: History, problem: Problem, file: Path | None, step: int | None, again: str
) -> None:
    """`again` is how to ask for the next one."""
    if step is None and (file or standing_on(problem.slug, history).last_attempt):
        from judge.cli.mending import give_a_clue

        if give_a_clue(history, problem, file, again):
            return
    hints, width = next_hints(history, problem, step), screen.size().columns
    for number, text in enumerate(hints.given, 1):
        lines = paragraph(text, width, f"Hint {number} of {hints.total}: ")
        is_new = number == len(hints.given)
        screen.show(
            [(words, style if is_new else "dim") for words, style in line] for line in lines
        )
    if hints.on_last_attempt:
        screen.show(paragraph(hints.on_last_attempt, width, "On your last attempt: "))
    if len(hints.given) == hints.total:
        then = workspace.command("explain", problem.slug)
        screen.show([[(f"That is the last hint. To see the solution: {then}", "bold")]])


@command(
    "explain",
    ANY_PROBLEM,
    argument("mistake", "only this mistake, by its id", metavar="MISTAKE", nargs="?"),
    argument("--language", "of the reference; default: the one you last used", metavar="LANGUAGE"),
    switch("--yes", "show it without asking, even if you have not solved the problem"),
    examples=["word_search", "212 found_words_kept", "212 --language java"],
)
def explain(given: Given) -> int:
    """Show the approach, the reference, and each mistake."""
    from judge.practice.explaining import explanation, mistake_explained, mistake_named

    history, problem, width = History(), problem_meant(given.problem), screen.size().columns
    if problem.handout:
        raise CannotJudge("a hand-out holds no solution; kata hint tells of your own code")
    mistake = given.mistake and mistake_named(problem, given.mistake)
    language = language_meant(given.language, history, problem)
    standing = standing_on(problem.slug, history)
    if given.yes or standing.solved_on or _agrees_to_see(problem):
        if standing.is_open or not standing.solved_on:
            record_help(history, problem)
        parts = (
            mistake_explained(problem, mistake, width)
            if mistake
            else explanation(problem, language, width)
        )
        screen.show_markdown("\n\n".join(parts), in_pages=True)
    else:
        screen.show([[(f"For a smaller step: {workspace.command('hint', problem.slug)}", "")]])
    return finish(history)


def _agrees_to_see(problem: Problem) -> bool:
    question = f"You have not solved {screen.printable(problem.title)} yet. Show the answer? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer or not sys.stdin.isatty():
        print(file=sys.stderr)
    if not answer:
        raise CannotJudge("there was no answer; add --yes to see it")
    return answer.strip().lower() in ("y", "yes")
