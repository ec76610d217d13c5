"""The parts of a report that say where the fault is: a traceback, a line, a name and a diff."""

import re
import textwrap
from collections.abc import Mapping, Sequence

from judge.model.diagnosis import Diagnosis, Suspect
from judge.model.problem import Mistake
from judge.model.program import Frame, Source
from judge.model.result import Failure, Note, Result
from judge.model.verdict import Verdict
from judge.report.layout import INDENT, Section, listing, paragraph
from judge.report.screen import Line, printable

_MOST_ROWS = 4
"""For one line of code."""


def code_at(source: Source, line: int) -> str:
    return "".join(source.text.split("\n")[max(line - 1, 0) : line]).strip()


def message_of(failure: Failure, source: Source) -> str:
    """Only a compiler's message speaks of the file's lines. A crash's may speak of any."""
    return source.with_cells(failure.message) if failure.verdict is Verdict.CE else failure.message


def note_lines(note: Note, source: Source, width: int) -> list[Line]:
    return paragraph(source.with_cells(note.text), width, "Note: ")


def the_line(diagnosis: Diagnosis, source: Source, width: int) -> list[Line]:
    """It says what is wrong, and leaves the cure to be asked for."""
    lines = blaming(diagnosis.blamed, source, width)
    if diagnosis.lead:
        lines += paragraph(source.with_cells(diagnosis.lead.evidence), width)
    elif diagnosis.suspects:
        changes = "both" if len(diagnosis.suspects) > 1 else "this line"
        lines += paragraph(f"With {changes} fixed, every correctness test passes.", width)
    if reason := diagnosis.reason:
        lines += paragraph(source.with_cells(reason.text), width)
        lines += _numbered(source, reason.line, width, "yellow")
    return lines


def blaming(suspects: Sequence[Suspect], source: Source, width: int) -> list[Line]:
    """These are the only lines of code that are ever red."""
    lines: list[Line] = []
    for line, complaint in suspects:
        lines += paragraph(
            source.with_cells(f"{complaint}."), width, source.with_cells(f"Line {line} ")
        )
        lines += _numbered(source, line, width, "red")
    return lines


def next_commands(result: Result, width: int, commands: Mapping[str, str]) -> list[Line]:
    """`commands` are those to offer, by name, as this user would type them."""
    to_fix = "To search for the line at fault:"
    if result.diagnosis.blamed:
        to_fix = "To see the change:"
    elif result.was_searched:
        to_fix = "A short search found no change that fixes it. To search for longer:"
    purposes = {"fix": to_fix, "trace": "To watch your search:", "debug": "To use a debugger:"}
    lines: list[Line] = []
    for name, command in commands.items():
        lines += _with_a_command(purposes[name], command, width)
    return lines


def _with_a_command(advice: str, command: str, width: int) -> list[Line]:
    """The command is kept on one line, to be copied. One that must wrap follows the advice."""
    must_wrap = len(advice) < width < len(INDENT + command)
    if len(advice) + 1 + len(command) <= width or must_wrap:
        return [[(f"{advice} ", "bold"), (command, "")]]
    return [*paragraph("", width, advice), [(INDENT + command, "")]]


def the_mistake(mistake: Mistake | None, width: int) -> list[Line]:
    if not mistake:
        return []
    return (
        paragraph(f"{mistake.title} ({mistake.id}).", width, "The mistake: ")
        + paragraph(mistake.looks_right, width, "Why it looks right: ", indent=INDENT)
        + paragraph(mistake.hint, width, "Hint: ", indent=INDENT)
    )


def the_stack(failure: Failure, source: Source, width: int) -> list[Section]:
    """The innermost line is shown whole, with its values."""
    titles = {Verdict.RE: "Traceback", Verdict.CE: "The error is", Verdict.TLE: "It was stopped"}
    title = f"{titles.get(failure.verdict, 'It had got this far')} in {source.path.name}"
    *outer, last = failure.frames
    callers = listing(
        title, [_place(each, source) + code_at(source, each.line) for each in outer], width
    )
    innermost = _quoted(_place(last, source), code_at(source, last.line), width, "")
    values = [f"{name} = {value}" for name, value in failure.values.items()]
    innermost += _packed(values, width)
    return [callers, Section(innermost, is_joined=True)]


def _place(frame: Frame, source: Source) -> str:
    where = source.with_cells(f"line {frame.line}")
    if frame.function:
        where += f", in {frame.function}"
    if frame.times > 1:
        where += f" ({frame.times:,} times)"
    return f"{where}: "


def gutter(source: Source, line: int) -> str:
    """A line's number, to stand beside it. In a notebook, 2:3 is the third line of cell 2."""
    place = source.place_of(line)
    return f"{place.cell}:{place.line}" if place else str(line)


def _numbered(source: Source, line: int, width: int, style: str) -> list[Line]:
    return _quoted(f"{gutter(source, line)} | ", code_at(source, line), width, style)


def _quoted(label: str, code: str, width: int, style: str) -> list[Line]:
    rows = textwrap.wrap(
        printable(label + code),
        width,
        initial_indent=INDENT,
        subsequent_indent=3 * INDENT,
        max_lines=_MOST_ROWS,
        placeholder=" ...",
    )
    return [[(row, style)] for row in rows]


def _packed(values: Sequence[str], width: int) -> list[Line]:
    rows: list[str] = []
    for value in map(printable, values):
        if rows and len(rows[-1]) + len(value) + 2 <= width:
            rows[-1] += f", {value}"
        else:
            rows.append(f"{2 * INDENT}{value}"[:width])
    return [[(row, "cyan")] for row in rows]


def diff_of(source: Source, edited: str) -> str:
    """A unified diff, as `patch` reads it. In a notebook, each hunk says where it begins."""
    import difflib

    old, new = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (source.text, edited))
    rows = []
    for row in difflib.unified_diff(old, new, source.path.name, source.path.name):
        if source.places and (hunk := re.match(r"@@ -(\d+)", row)):
            row = f"{row.rstrip()} from {source.with_cells(f'line {hunk[1]}')}\n"
        rows.append(row if row.endswith("\n") else f"{row}\n\\ No newline at end of file\n")
    return "".join(rows)
