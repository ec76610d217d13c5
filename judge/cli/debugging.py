"""The commands that follow one input through the learner's code."""

from pathlib import Path

from judge.catalog import find_problem
from judge.cli.arguments import CASE, FILE, JSON, PROBLEM, SANDBOX, SEED
from judge.cli.judging import working_on
from judge.cli.parser import ACCEPTED, REJECTED, Args, argument, command
from judge.model.errors import CannotJudge
from judge.practice import debugging
from judge.practice.next_step import file_meant
from judge.report import screen
from judge.report.drawing import draw_case
from judge.report.layout import paragraph
from judge.report.replay_json import replay_as_json
from judge.report.replay_page import replay_page
from judge.report.replay_tree import replay_lines
from judge.report.terminal import report_lines
from judge.system.disk import save_text
from judge.system.source import read_source


@command(
    "trace",
    PROBLEM,
    FILE,
    CASE,
    JSON,
    argument("--html", "write a page that plays the search", metavar="OUT", type=Path),
    SEED,
    SANDBOX,
    examples=["word_search", "212 mine.js --html search.html"],
)
def trace(args: Args) -> int:
    """Watch your code search the smallest input that it fails, and see where it goes wrong."""
    from judge.practice.tracing import replay_of

    problem, (width, height) = find_problem(args.problem), screen.size()
    source = read_source(args.file or file_meant(problem))
    if args.html and args.html.exists() and args.html.samefile(source.path):
        raise CannotJudge(f"--html {args.html} would overwrite your solution; choose another name")
    with working_on(problem, args.sandbox) as progress:
        result, chosen = debugging.choose_input(
            problem, source, args.seed, _only_case(args), progress, finds_the_line=True
        )
        progress("recording the search")
        traced = chosen and replay_of(result, chosen)
    if not traced:
        if args.json:
            screen.complain(f"there is no trace, since the file does not load. {result.message}")
        else:
            screen.show(report_lines(result, width, height))
        return REJECTED
    about, replay = traced
    if args.html:
        save_text(args.html, replay_page(replay))
    if args.json:
        screen.show_json(replay_as_json(replay))
    elif args.html:
        _tell(" ".join([replay.preface, *replay.notes, f"Open {args.html} in a browser."]).strip())
    else:
        screen.show(replay_lines(replay, about, width))
    return ACCEPTED


@command("debug", PROBLEM, FILE, CASE, SEED, examples=["word_search", "212 Solution.java"])
def debug(args: Args) -> int:
    """Run your code under a debugger, on the smallest input that it fails."""
    problem, (width, height) = find_problem(args.problem), screen.size()
    source = read_source(args.file or file_meant(problem))
    with working_on(problem) as progress:
        result, chosen = debugging.choose_input(
            problem, source, args.seed, _only_case(args), progress
        )
    if not chosen:
        screen.show(report_lines(result, width, height))
        return REJECTED
    drawing = draw_case(problem, chosen.calls[-1], {"expected": chosen.expected}, width)
    screen.show([[(chosen.about, "bold")], *drawing, []])
    if result.submission.language.runs_in_process:
        debugging.step_through(result.submission, chosen, _tell)
        return ACCEPTED
    folder, steps = debugging.write_program(result, chosen)
    _tell(
        f"A copy of your code, with a program that makes this call, is in {folder}. "
        "Its lines have the same numbers."
    )
    for label, commands in steps.items():
        screen.say("", label)
        screen.say(*(f"  {each}" for each in commands), style="bold")
    return ACCEPTED


def _only_case(args: Args) -> str | None:
    if len(args.case) > 1:
        raise CannotJudge("this command follows one input; give --case once, or use kata run")
    return args.case[0] if args.case else None


def _tell(text: str) -> None:
    screen.show(paragraph(text, screen.size().columns))
