"""The commands for reading about a problem."""

import sys

from judge import workspace
from judge.catalog.files import read_text
from judge.cli.overview import finish, problem_meant
from judge.cli.parser import ACCEPTED, ANY_PROBLEM, Given, argument, command, switch
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice.history import HINT, Event, History
from judge.practice.standing import standing_on
from judge.report import screen
from judge.report.layout import paragraph


@command("show", ANY_PROBLEM, examples=["word_search", "212"])
def show(given: Given) -> int:
    """Show a problem's statement."""
    screen.show_markdown(read_text(problem_meant(given).folder / "README.md"))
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

    history, problem, width = History(), problem_meant(given), screen.size().columns
    hints, standing = read_guide(problem).hints, standing_on(problem.slug, history)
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
    return finish(history)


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

    history, problem, width = History(), problem_meant(given), screen.size().columns
    mistakes = {mistake.id: mistake for mistake in problem.mistakes}
    if given.mistake and given.mistake not in mistakes:
        raise CannotJudge(
            f"there is no mistake {given.mistake!r}; choose from {', '.join(mistakes)}"
        )
    is_solved = standing_on(problem.slug, history).solved_on
    if given.yes or is_solved or _agrees_to_see(problem):
        mistake = mistakes.get(given.mistake)
        parts = (
            mistake_explained(problem, mistake, width) if mistake else explanation(problem, width)
        )
        screen.show_markdown("\n\n".join(parts))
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
