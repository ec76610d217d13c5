"""The report of `kata run`: each case with its answer, the right answer and its prints."""

from collections.abc import Sequence
from typing import Any

from judge.model.program import Source
from judge.model.tryout import Tried, Tryout
from judge.model.verdict import Verdict
from judge.report.as_json import FORMAT, line_fields, notes_as_json
from judge.report.causes import message_of, note_lines, the_stack
from judge.report.drawing import draw_case
from judge.report.layout import INDENT, paragraph
from judge.report.screen import Line
from judge.report.terminal import printed_lines


def tryout_lines(tryout: Tryout, width: int) -> list[Line]:
    """The count comes last, where it is seen."""
    if refusal := tryout.refusal:
        title = [(f"{refusal.verdict.value} ({refusal.verdict.name})", "bold red")]
        message = paragraph(message_of(refusal, tryout.submission.source), width)
        return [title, *message, *_stack(tryout, tryout.cases[0], width)]
    return [*case_lines(tryout, tryout.cases, width), count_line(tryout)]


def case_lines(tryout: Tryout, cases: Sequence[Tried], width: int) -> list[Line]:
    """These cases, and then the notes."""
    lines: list[Line] = []
    for one in cases:
        lines += [*_one_case(tryout, one, width), []]
    for note in tryout.notes:
        lines += [*note_lines(note, tryout.submission.source, width), []]
    return lines


def tryout_as_json(tryout: Tryout) -> dict[str, Any]:
    source = tryout.submission.source
    return {
        "format": FORMAT,
        "problem": tryout.submission.problem.slug,
        "cases": [_case_as_json(one, source) for one in tryout.cases],
        "notes": notes_as_json(tryout.notes, source),
    }


def _case_as_json(one: Tried, source: Source) -> dict[str, Any]:
    failure = one.failure
    return {
        "input": one.case,
        "expected": one.expected,
        "got": one.got,
        "is_right": not failure if one.is_known or failure else None,
        "printed": one.printed,
        "label": one.label,
        "verdict": failure and failure.verdict.name,
        "message": failure and message_of(failure, source),
        **line_fields(source, failure.line if failure else None),
    }


def _one_case(tryout: Tryout, one: Tried, width: int) -> list[Line]:
    failure, outcome = one.failure, ("right", "bold green")
    if failure:
        outcome = failure.verdict.value.lower(), "bold red"
    elif not one.is_known:
        outcome = "the hand-out does not have its right answer", "bold yellow"
    answers = {"expected": one.expected} if one.is_known else {}
    if not failure or failure.verdict is Verdict.WA:
        answers["got" if failure else "answer"] = one.got
    lines: list[Line] = [[(f"{one.label}: ", "bold"), outcome]]
    if failure:
        lines += paragraph(failure.message, width)
    lines += draw_case(tryout.submission.problem, one.case, answers, width)
    if one.printed:
        lines += printed_lines(one.printed, INDENT)
    return lines + _stack(tryout, one, width)


def _stack(tryout: Tryout, one: Tried, width: int) -> list[Line]:
    if not one.failure or not one.failure.frames:
        return []
    sections = the_stack(one.failure, tryout.submission.source, width)
    return [line for section in sections for line in section.lines]


def count_line(tryout: Tryout) -> Line:
    unknown = sum(not one.is_known and not one.failure for one in tryout.cases)
    right, count = len(tryout.cases) - len(tryout.failed) - unknown, len(tryout.cases)
    said = f"{right} of {count} right" + (f", and {unknown} not known." if unknown else ".")
    return [(said, "bold red" if tryout.failed else "bold green")]
