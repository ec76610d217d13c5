"""The parts of a report that say where the fault is: a traceback, a line, a name and a diff."""

import textwrap
from collections.abc import Sequence

from judge.model.problem import Mistake
from judge.model.program import Frame, Source
from judge.model.repair import Repair
from judge.model.result import Failure, Result
from judge.model.verdict import Verdict
from judge.report.layout import INDENT, Section, paragraph, titled
from judge.report.screen import Line, printable

_MOST_ROWS = 4
"""For one line of code."""
_DIFF_STYLES = {"+": "green", "-": "red", "@": "dim"}


def code_at(source: Source, line: int) -> str:
    return "".join(source.text.split("\n")[max(line - 1, 0) : line]).strip()


def the_line(result: Result, width: int, fix_command: str) -> Section:
    """It says what is wrong, and leaves the cure to be asked for."""
    repair, lines = result.repair, list[Line]()
    for suspect in repair.suspects if repair else ():
        lines += paragraph(f"{suspect.complaint}.", width, f"Line {suspect.line} ")
        lines += _quoted(
            f"{suspect.line} | ", code_at(result.source, suspect.line), width, "yellow"
        )
    if repair:
        advice = f"{what_it_proves(repair)} To see it: "
    elif result.was_searched:
        advice = "No small change was found that mends it. To search for longer: "
    else:
        advice = "To search for the line at fault, in up to a minute: "
    if fix_command and result.may_have_a_repair:
        lines += _with_a_command(advice, fix_command, width)
    return Section(lines)


def what_it_proves(repair: Repair) -> str:
    changes = "One change there" if len(repair.suspects) == 1 else "Changing both"
    return f"{changes} passes every correctness test."


def _with_a_command(advice: str, command: str, width: int) -> list[Line]:
    """The command is kept on one line, to be copied."""
    *lines, last = paragraph(advice, width)
    fits = len(last[-1][0]) + 1 + len(command) <= width
    return (
        [*lines, [*last, (f" {command}", "bold")]]
        if fits
        else [*lines, last, [(INDENT + command, "bold")]]
    )


def the_mistake(mistake: Mistake | None, width: int) -> Section:
    if not mistake:
        return Section([])
    return Section(
        paragraph(f"{mistake.title} ({mistake.id}).", width, "The mistake: ")
        + paragraph(mistake.looks_right, width, "Why it looks right: ", indent=INDENT)
        + paragraph(mistake.hint, width, "Hint: ", indent=INDENT)
    )


def the_stack(failure: Failure, source: Source, width: int) -> list[Section]:
    """The innermost line is shown whole, with its values."""
    titles = {Verdict.RE: "Traceback", Verdict.CE: "The error is", Verdict.TLE: "It was stopped"}
    title = f"{titles.get(failure.verdict, 'It had got this far')} in {source.path.name}"
    *outer, last = failure.frames
    callers = titled(title, [_place(each) + code_at(source, each.line) for each in outer], width)
    innermost = _quoted(_place(last), code_at(source, last.line), width, "")
    values = [f"{name} = {value}" for name, value in failure.values.items()]
    innermost += _packed(values, width)
    return [Section(callers.lines, least=2 if outer else None), Section(innermost, is_joined=True)]


def _place(frame: Frame) -> str:
    where = f"line {frame.line}" + (f", in {frame.function}" if frame.function else "")
    return where + (f" ({frame.times:,} times): " if frame.times > 1 else ": ")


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


def diff_of(name: str, old: str, new: str) -> str:
    """A unified diff, as `patch` reads it."""
    import difflib

    def lines(text: str) -> list[str]:
        *whole, rest = text.split("\n")
        return [f"{line}\n" for line in whole] + [rest] * bool(rest)

    rows = difflib.unified_diff(lines(old), lines(new), name, name)
    return "".join(
        row if row.endswith("\n") else f"{row}\n\\ No newline at end of file\n" for row in rows
    )


def diff_lines(diff: str) -> list[Line]:
    rows = diff.replace("\r\n", "\n").removesuffix("\n").split("\n")
    # The sign is set apart, so that a tab after it is as wide as it is in the file.
    return [[(part, _DIFF_STYLES.get(row[:1], "")) for part in (row[:1], row[1:])] for row in rows]
