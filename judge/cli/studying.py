"""The commands for reading about a problem."""

import sys

from judge.catalog.statement import statement_in
from judge.cli.arguments import ANY_PROBLEM
from judge.cli.parser import ACCEPTED, Args, argument, command, flag
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice import workspace
from judge.practice.attempts import record_help
from judge.practice.history import History
from judge.practice.next_step import problem_meant
from judge.practice.standing import standing_on
from judge.practice.starting import language_meant
from judge.report import screen


@command(
    "show",
    ANY_PROBLEM,
    argument("--language", "of the signature; default: the one you last used", metavar="LANGUAGE"),
    examples=["word_search", "212 --language java"],
)
def show(args: Args) -> int:
    """Show a problem's statement."""
    problem = problem_meant(args.problem)
    screen.show_markdown(statement_in(language_meant(args.language, History(), problem), problem))
    return ACCEPTED


@command(
    "explain",
    ANY_PROBLEM,
    argument("mistake", "only this mistake, by its id", metavar="MISTAKE", nargs="?"),
    argument("--language", "of the reference; default: the one you last used", metavar="LANGUAGE"),
    flag("--yes", "show it without asking, even if you have not solved the problem"),
    examples=["word_search", "212 found_words_kept", "212 --language java"],
)
def explain(args: Args) -> int:
    """Show the approach, the reference, and each mistake."""
    from judge.practice.explaining import explanation, mistake_explained, mistake_named

    history, problem, width = History(), problem_meant(args.problem), screen.size().columns
    if problem.handout:
        raise CannotJudge("a hand-out holds no solution; kata hint tells of your own code")
    mistake = args.mistake and mistake_named(problem, args.mistake)
    language = language_meant(args.language, history, problem)
    standing = standing_on(problem.slug, history)
    if args.yes or standing.solved_on or _agrees_to_see(problem):
        if standing.is_open or not standing.solved_on:
            record_help(history, problem)
        if mistake:
            parts = mistake_explained(problem, mistake, width)
        else:
            parts = explanation(problem, language, width)
        screen.show_markdown("\n\n".join(parts), in_pages=True)
    else:
        screen.say(f"For a smaller step: {workspace.command('hint', problem.slug)}")
    screen.complain(history.trouble)
    return ACCEPTED


def _agrees_to_see(problem: Problem) -> bool:
    question = f"You have not solved {screen.printable(problem.title)} yet. Show the answer? [y/N] "
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer or not sys.stdin.isatty():
        print(file=sys.stderr)
    if not answer:
        raise CannotJudge("there was no answer; add --yes to see it")
    return answer.strip().lower() in ("y", "yes")
