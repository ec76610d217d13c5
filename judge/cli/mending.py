"""The commands for looking into a failure."""

import json
from contextlib import closing
from pathlib import Path

from judge.catalog import find_problem
from judge.cli.judging import CASE, FILE, SANDBOX, SEED, STRICT, confinement_for, only_case
from judge.cli.parser import ACCEPTED, JSON, PROBLEM, REJECTED, Given, command
from judge.diagnosis import NOT_SEARCHED, diagnose, search_allowance_s, with_its_speed
from judge.judging import judge
from judge.model.diagnosis import Lead, Repair
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.result import Result
from judge.model.submission import Options
from judge.practice import workspace
from judge.practice.attempts import is_practice, record_help
from judge.practice.clues import LINE, SYMPTOM, file_meant, last_step, next_clue
from judge.practice.history import History
from judge.practice.standing import standing_on
from judge.report import screen
from judge.report.as_json import repair_as_json
from judge.report.causes import blaming, diff_lines, diff_of, note_lines, the_line, the_mistake
from judge.report.layout import paragraph
from judge.report.screen import Line
from judge.report.terminal import report_lines, symptom_lines
from judge.system.process.confinement import confined
from judge.system.source import as_saved, read_source

_NOT_FOUND = "The search found no small changes that pass every correctness test."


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
    if not problem.reveals("repair"):
        raise CannotJudge("this hand-out does not show repairs; judge the file, or use kata trace")
    source = read_source(given.file or file_meant(History(), problem))
    with confined(confinement_for(problem, given.sandbox)), closing(screen.StatusLine()) as status:
        result = judge(
            problem, source, Options(given.seed, given.strict, score=False), status.update
        )
        search_s = search_allowance_s(result.submission.language, is_asked_for=True)
        result = with_its_speed(diagnose(result, status.update, search_s, remembers=True))
    repair, lead, width = result.repair, result.diagnosis.lead, screen.size().columns
    if (repair or lead) and is_practice(result):
        record_help(History(), problem)
    if given.json:
        changes = (each and _diff_and_source(result, each.text) for each in (repair, lead))
        print(json.dumps(repair_as_json(result, *changes)), flush=True)
    elif repair:
        lines = blaming(repair.suspects, source, width)
        screen.show([*lines, *_the_name(result), [], *_the_repair(result, repair)])
    elif lead:
        screen.show(
            [*paragraph(_NOT_FOUND, width), [], *_the_cause(result), [], *_the_lead(result, lead)]
        )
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
        result, chosen = input_to_debug(
            problem, source, given.seed, only_case(given), status.update
        )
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


def give_a_clue(history: History, problem: Problem, file: Path | None, again: str) -> bool:
    """Whether there was one. `again` is how to ask for the next."""
    was_sandboxed = bool(standing_on(problem.slug, history).last_attempt.get("sandbox"))
    with confined(confinement_for(problem, was_sandboxed)), closing(screen.StatusLine()) as status:
        clue = next_clue(history, problem, file, status.update)
    if not clue:
        return False
    (step, result), (width, height) = clue, screen.size()
    if step == SYMPTOM:
        subject, lines, then = (
            "what goes wrong",
            symptom_lines(result, width, height - 4),
            "the line",
        )
    elif not result.diagnosis.blamed:
        lines = [*_why_there_is_no_line(result), *_the_cause(result)]
        subject, then = "the cause", "the problem's own hints"
        if result.mistake:
            explaining = workspace.command("explain", problem.slug, result.mistake.id)
            lines += [[], [("To see that mistake as a diff: ", ""), (explaining, "bold")]]
    elif step == LINE:
        subject, lines, then = "the line", _the_cause(result), "the change"
    else:
        subject, lines, then = "the change", _the_change(result), "the problem's own hints"
    heading = [
        (f"Hint {step} on {result.source.path.name}: ", "bold"),
        (f"{subject}.", ""),
    ]
    screen.show([heading, [], *lines])
    if not problem.handout or step < last_step(problem):
        screen.show([[], [(f"For {then}, ask again: ", ""), (again, "bold")]])
    return True


def _the_cause(result: Result) -> list[Line]:
    line = the_line(result.diagnosis, result.source, screen.size().columns).lines
    return [*line, *_the_name(result)]


def _the_name(result: Result) -> list[Line]:
    mistake = the_mistake(result.mistake, screen.size().columns).lines
    return [[], *mistake] if mistake else []


def _diff_and_source(result: Result, edited: str) -> tuple[str, str]:
    old, new = as_saved(result.source, edited)
    return diff_of(result.source._replace(text=old), new), new


def _the_change(result: Result) -> list[Line]:
    """To the line that the hint before has given."""
    if result.diagnosis.lead:
        return _the_lead(result, result.diagnosis.lead)
    assert result.repair
    return _the_repair(result, result.repair)


def _the_repair(result: Result, repair: Repair) -> list[Line]:
    outcome = "every test"
    if repair.too_slow_for:
        outcome = f"every correctness test, but not the speed test {repair.too_slow_for}"
    return _the_diff(result, repair.text, f"With this change it passes {outcome}.")


def _the_lead(result: Result, lead: Lead) -> list[Line]:
    return _the_diff(
        result, lead.text, "This change is not enough. Make it, and judge the file again."
    )


def _the_diff(result: Result, edited: str, said: str) -> list[Line]:
    closing = paragraph(f"{said} Your file has not been changed.", screen.size().columns)
    return [*diff_lines(diff_of(result.source, edited)), [], *closing]


def _why_there_is_no_line(result: Result) -> list[Line]:
    said = "A repair is searched for only when a call gives a wrong answer or crashes."
    if result.was_searched:
        said = _NOT_FOUND
    said = next((note.text for note in result.notes if note.id == NOT_SEARCHED), said)
    return paragraph(said, screen.size().columns)


def _why_there_is_none(result: Result) -> list[Line]:
    width, height = screen.size()
    if not result.failure:
        return paragraph(
            f"{result.source.path.name} is accepted, so there is nothing to repair.", width
        )
    lines = [*_why_there_is_no_line(result), [], *symptom_lines(result, width, height - 4)]
    if result.diagnosis.reason:
        lines.append([])
    lines += _the_cause(result)
    for note in result.notes:
        if note.id != NOT_SEARCHED:
            lines += note_lines(note, result.source, width)
    return lines
