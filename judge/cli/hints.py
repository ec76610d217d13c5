"""The command that gives hints: first about the learner's own code, and then the problem's."""

from pathlib import Path

from judge.cli.arguments import ANY_PROBLEM
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, Args, argument, command
from judge.model.problem import Problem
from judge.model.result import Result
from judge.practice import hints, workspace
from judge.practice.history import History
from judge.practice.next_step import problem_meant
from judge.practice.standing import standing_on
from judge.report import screen
from judge.report.layout import paragraph, restyled
from judge.report.repairs import cause_lines, change_lines, why_there_is_no_line
from judge.report.terminal import symptom_lines


@command(
    "hint",
    ANY_PROBLEM,
    argument(
        "file", "your solution; default: the one last judged", metavar="FILE", nargs="?", type=Path
    ),
    argument("--step", "show the problem's own hints, up to this one", metavar="N", type=int),
    examples=["", "word_search_ii", "212 mine.py", "212 --step 1"],
)
def hint(args: Args) -> int:
    """Give a hint, one step further each time. After a failure, it is about your own code."""
    history, problem = History(), problem_meant(args.problem)
    if args.step is None:
        again = workspace.command("hint", problem.slug, *filter(None, [args.file]))
        give_a_hint(history, problem, args.file, again)
    else:
        _show_general_hints(history, problem, args.step)
    screen.complain(history.trouble)
    return ACCEPTED


def give_a_hint(history: History, problem: Problem, file: Path | None, again: str) -> None:
    """`again` is how to ask for the next one."""
    was_sandboxed = bool(standing_on(problem.slug, history).last_attempt.get("sandbox"))
    with working_on(problem, was_sandboxed) as progress:
        on_code = hints.next_hint_on_code(history, problem, file, progress)
    if on_code:
        _show_hint_on_code(*on_code, again)
    else:
        _show_general_hints(history, problem, None)


def _show_hint_on_code(step: int, result: Result, again: str) -> None:
    problem, (width, height) = result.problem, screen.size()
    if step == hints.SYMPTOM:
        subject, then = "what goes wrong", "the line"
        lines = symptom_lines(result, width, height - 4)
    elif not result.diagnosis.blamed:
        subject, then = "the cause", "the problem's own hints"
        lines = why_there_is_no_line(result, width) + cause_lines(result, width)
        if result.mistake:
            explaining = workspace.command("explain", problem.slug, result.mistake.id)
            lines += [[], [("To see that mistake as a diff: ", ""), (explaining, "bold")]]
    elif step == hints.LINE:
        subject, then = "the line", "the change"
        lines = cause_lines(result, width)
    else:
        subject, then = "the change", "the problem's own hints"
        lines = change_lines(result, width)
    heading = [(f"Hint {step} on {result.source.path.name}: ", "bold"), (f"{subject}.", "")]
    screen.show([heading, [], *lines])
    if not problem.handout or step < hints.last_step(problem):
        screen.show([[], [(f"For {then}, ask again: ", ""), (again, "bold")]])


def _show_general_hints(history: History, problem: Problem, step: int | None) -> None:
    given, total, on_last_attempt = hints.next_general_hints(history, problem, step)
    width = screen.size().columns
    for number, text in enumerate(given, 1):
        lines = paragraph(text, width, f"Hint {number} of {total}: ")
        screen.show(lines if number == len(given) else restyled(lines, "dim"))
    if on_last_attempt:
        screen.show(paragraph(on_last_attempt, width, "On your last attempt: "))
    if len(given) == total:
        then = workspace.command("explain", problem.slug)
        screen.say(f"That is the last hint. To see the solution: {then}", style="bold")
