"""The report of `kata fix`, and the parts of it that hints show one at a time."""

from typing import Any

from judge.diagnosis import NOT_SEARCHED
from judge.model.program import Source
from judge.model.result import Result
from judge.report.as_json import FORMAT, line_fields, mistake_as_json, quoting, the_lines
from judge.report.causes import blaming, diff_of, note_lines, the_line, the_mistake
from judge.report.layout import paragraph
from judge.report.screen import Line
from judge.report.terminal import symptom_lines
from judge.system.source import as_saved

_NOT_FOUND = (
    "In the time that it has, the search found no small changes that pass every correctness test."
)
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


def fix_as_json(result: Result) -> dict[str, Any]:
    source, repair, lead = result.source, result.repair, result.diagnosis.lead
    suspects, lines = repair.suspects if repair else [], the_lines(result.diagnosis, source)
    return {
        "format": FORMAT,
        **line_fields(source, suspects[0].line if suspects else None),
        **(_change(source, repair.text) if repair else {"diff": None, "source": None}),
        "verdict": result.verdict.name,
        "suspects": [quoting(source, each.line, each.in_words) for each in suspects],
        "lead": lead and lines["lead"] | _change(source, lead.text),
        "reason": lines["reason"],
        "mistake": mistake_as_json(result.mistake),
        "too_slow_for": repair and repair.too_slow_for,
    }


def fix_lines(result: Result, width: int, height: int) -> list[Line]:
    if not result.failure:
        name = result.source.path.name
        return paragraph(f"{name} is accepted, so there is nothing to repair.", width)
    if result.repair:
        lines = blaming(result.repair.suspects, result.source, width) + _name(result, width)
        return [*lines, [], *_repair(result, width)]
    if result.diagnosis.lead:
        lines = [*paragraph(_NOT_FOUND, width), [], *cause_lines(result, width)]
        return [*lines, [], *change_lines(result, width)]
    lines = [*why_there_is_no_line(result, width), [], *symptom_lines(result, width, height - 4)]
    if result.diagnosis.reason:
        lines.append([])
    lines += cause_lines(result, width)
    for note in result.notes:
        if note.id != NOT_SEARCHED:
            lines += note_lines(note, result.source, width)
    return lines


def cause_lines(result: Result, width: int) -> list[Line]:
    return the_line(result.diagnosis, result.source, width) + _name(result, width)


def change_lines(result: Result, width: int) -> list[Line]:
    """The change to the lines that `cause_lines` blames."""
    if lead := result.diagnosis.lead:
        said = "This change is not enough. Make it, and judge the file again."
        return _diff(result.source, lead.text, said, width)
    return _repair(result, width)


def why_there_is_no_line(result: Result, width: int) -> list[Line]:
    for note in result.notes:
        if note.id == NOT_SEARCHED:
            return paragraph(note.text, width)
    when = "A repair is searched for only when a call gives a wrong answer or crashes."
    return paragraph(_NOT_FOUND if result.was_searched else when, width)


def _name(result: Result, width: int) -> list[Line]:
    return [[], *the_mistake(result.mistake, width)] if result.mistake else []


def _repair(result: Result, width: int) -> list[Line]:
    assert result.repair
    passed = "every test"
    if result.repair.too_slow_for:
        passed = f"every correctness test, but not the speed test {result.repair.too_slow_for}"
    return _diff(result.source, result.repair.text, f"With this change it passes {passed}.", width)


def _diff(source: Source, edited: str, said: str, width: int) -> list[Line]:
    lines: list[Line] = []
    for row in diff_of(source, edited).removesuffix("\n").split("\n"):
        # The sign is set apart, so that a tab after it is as wide as it is in the file.
        style = _DIFF_STYLES.get(row[:1], "")
        lines.append([(row[:1], style), (row[1:], style)])
    return [*lines, [], *paragraph(f"{said} Your file has not been changed.", width)]


def _change(source: Source, edited: str) -> dict[str, str]:
    old, new = as_saved(source, edited)
    return {"diff": diff_of(source._replace(text=old), new), "source": new}
