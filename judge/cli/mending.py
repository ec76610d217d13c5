"""The commands for looking into a failure."""

import json
from contextlib import closing

from judge.catalog import find_problem
from judge.cli.judging import CASE, FILE, SANDBOX, SEED, STRICT, confinement_for
from judge.cli.parser import ACCEPTED, JSON, PROBLEM, REJECTED, Given, command
from judge.diagnosis import diagnose, search_allowance_s
from judge.judging import judge
from judge.model.problem import Problem
from judge.model.result import Result
from judge.model.submission import Options
from judge.practice import workspace
from judge.practice.attempts import is_practice, record_help
from judge.practice.clues import LINE, SYMPTOM, file_meant, next_clue
from judge.practice.history import History
from judge.practice.standing import standing_on
from judge.report import screen
from judge.report.as_json import repair_as_json
from judge.report.causes import diff_lines, diff_of, the_line, the_mistake
from judge.report.layout import paragraph
from judge.report.screen import Line
from judge.report.terminal import report_lines, symptom_lines
from judge.system.process.confinement import confined
from judge.system.source import as_saved, read_source

_NOT_FOUND = "No change of one or two places was found that passes every correctness test."


@command(
    "fix",
    PROBLEM,
    FILE,
    JSON,
    SEED,
    STRICT,
    SANDBOX,
    examples=["word_search", "212 Solution.java --json"],
)
def fix(given: Given) -> int:
    """Show a small change that makes your file pass. The file itself is left as it is."""
    problem = find_problem(given.problem)
    source = read_source(given.file or file_meant(History(), problem))
    with confined(confinement_for(problem, given.sandbox)), closing(screen.StatusLine()) as status:
        result = judge(
            problem, source, Options(given.seed, given.strict, score=False), status.update
        )
        search_s = search_allowance_s(result.submission.language, is_asked_for=True)
        result = diagnose(result, status.update, search_s)
    if result.repair and is_practice(result):
        record_help(History(), problem)
    if given.json:
        print(json.dumps(repair_as_json(result, *_diff_and_source(result))), flush=True)
    elif result.repair:
        screen.show([*_the_cause(result), [], *_the_diff(result)])
    else:
        screen.show(_why_there_is_none(result))
    return ACCEPTED if result.repair else REJECTED


@command("debug", PROBLEM, FILE, CASE, SEED, examples=["word_search", "212 Solution.java"])
def debug(given: Given) -> int:
    """Run your code under a debugger, on the smallest input that it fails."""
    from judge.practice.debugging import input_to_debug, step_through, write_program
    from judge.report.drawing import draw_case

    problem, (width, height) = find_problem(given.problem), screen.size()
    source = read_source(given.file or file_meant(History(), problem))
    with closing(screen.StatusLine()) as status:
        result, chosen = input_to_debug(problem, source, given.seed, given.case, status.update)
    if not chosen:
        screen.show(report_lines(result, width, height))
        return REJECTED
    screen.show(
        [
            [(chosen.about, "bold")],
            *draw_case(problem, chosen.calls[-1], {"expected": chosen.expected}, width),
            [],
        ]
    )
    if result.submission.language.name == "python":
        step_through(result.submission, chosen, lambda text: screen.show(paragraph(text, width)))
        return ACCEPTED
    folder, steps = write_program(result, chosen)
    screen.show(
        paragraph(
            f"A copy of your code, with a program that makes this call, is in {folder}. "
            "Its lines have the same numbers.",
            width,
        )
    )
    for label, commands in steps.items():
        screen.show([[], [(label, "")], *([(f"  {each}", "bold")] for each in commands)])
    return ACCEPTED


def give_a_clue(history: History, problem: Problem, again: str) -> bool:
    """Whether there was one. `again` is how to ask for the next."""
    was_sandboxed = bool(standing_on(problem.slug, history).last_attempt.get("sandbox"))
    with confined(confinement_for(problem, was_sandboxed)), closing(screen.StatusLine()) as status:
        clue = next_clue(history, problem, status.update)
    if not clue:
        return False
    (step, result), (width, height) = clue, screen.size()
    if step == SYMPTOM:
        subject, lines, then = (
            "what goes wrong",
            symptom_lines(result, width, height - 4),
            "the line",
        )
    elif not result.repair:
        lines = [*paragraph(_NOT_FOUND, width), *the_mistake(result.mistake, width).lines]
        subject, then = "the cause", "the problem's own hints"
        if result.mistake:
            explaining = workspace.command("explain", problem.slug, result.mistake.id)
            lines += [[], [("To see that mistake as a diff: ", ""), (explaining, "bold")]]
    elif step == LINE:
        subject, lines, then = "the line", _the_cause(result), "the change"
    else:
        subject, lines, then = "the change", _the_diff(result), "the problem's own hints"
    heading = [
        (f"Hint {step} on {result.source.path.name}: ", "bold"),
        (f"{subject}.", ""),
    ]
    further = [(f"For {then}, ask again: ", ""), (again, "bold")]
    screen.show([heading, [], *lines, [], further])
    return True


def _the_cause(result: Result) -> list[Line]:
    width = screen.size().columns
    mistake = the_mistake(result.mistake, width).lines
    return [*the_line(result, width).lines, *([[], *mistake] if mistake else [])]


def _diff_and_source(result: Result) -> tuple[str | None, str | None]:
    if not result.repair:
        return None, None
    old, new = as_saved(result.source, result.repair.text)
    return diff_of(result.source.path.name, old, new), new


def _the_diff(result: Result) -> list[Line]:
    assert result.repair
    slow_on = result.repair.too_slow_for
    outcome = (
        f"every correctness test, but is too slow for the test {slow_on}"
        if slow_on
        else "every test"
    )
    said = f"With this change it passes {outcome}. Your file has not been changed."
    return [
        *diff_lines(_diff_and_source(result)[0] or ""),
        [],
        *paragraph(said, screen.size().columns),
    ]


def _why_there_is_none(result: Result) -> list[Line]:
    width, height = screen.size()
    if not result.failure:
        return paragraph(
            f"{result.source.path.name} is accepted, so there is nothing to repair.", width
        )
    said = (
        _NOT_FOUND
        if result.was_searched
        else "A repair is searched for only when a call gives a wrong answer or crashes."
    )
    cause = [*symptom_lines(result, width, height - 4), *the_mistake(result.mistake, width).lines]
    notes = [line for note in result.notes for line in paragraph(note.text, width, "Note: ")]
    return [*paragraph(said, width), [], *cause, *notes]
