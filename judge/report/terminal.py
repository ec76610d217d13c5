"""The report for people, cut to fit one screen."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from judge.model.program import Frame, Source
from judge.model.result import Failure, Result
from judge.model.verdict import Verdict
from judge.report.drawing import draw_case
from judge.report.screen import Line, printable


@dataclass
class _Section:
    lines: list[Line]
    least: int | None = None
    """For a titled section that may be cut to fit, the fewest lines to keep."""


def report_lines(result: Result, width: int, height: int) -> list[Line]:
    sections = [_Section(_heading(result, width))]
    if result.failure:
        sections += _failure_sections(result, result.failure, width)
    else:
        sections[0].lines += _paragraph(result.message, width)
    sections += [_Section(_paragraph(note.text, width, "Note: ")) for note in result.notes]
    return _fit([section for section in sections if section.lines], height - 1)


def _heading(result: Result, width: int) -> list[Line]:
    colour = "red" if result.failure else "green"
    verdict = f"{result.verdict.value} ({result.verdict.name})"
    score = f"score {result.score}/100"
    subject = f"{result.problem.title}, {result.source.path.name}"
    subject = _cut(subject, width - len(verdict + score) - 4)
    title = [(verdict, f"bold {colour}"), (f"  {subject}  ", ""), (score, "bold")]
    if result.verdict is Verdict.CE:
        return [title]
    groups: Line = []
    for group, verdicts in result.groups.items():
        passed = verdicts.count(Verdict.AC)
        if set(verdicts) == {Verdict.SKIP}:
            groups.append((f"{group.value} -  ", "dim"))
        else:
            style = "green" if passed == len(verdicts) else "red"
            groups.append((f"{group.value} {passed}/{len(verdicts)}  ", style))
    return [title, groups]


def _failure_sections(result: Result, failure: Failure, width: int) -> list[_Section]:
    test = result.failed_test
    label = f"Test {test.family.name}: " if test and failure.case else ""
    message = _paragraph(failure.message, width, label)
    sections = [_Section(message, least=3 if failure.case else None)]
    if failure.case:
        answers = {"expected": failure.expected, "got": failure.got}
        if failure.verdict is not Verdict.WA:
            del answers["got"]
        sections.append(_Section(draw_case(result.problem.signature, failure.case, answers, width)))
    if failure.printed.strip():
        lines = failure.printed.strip("\n").split("\n")
        sections.append(_titled("It printed", lines, width))
    if failure.frames:
        sections.append(_stack(failure, result.source, width))
    return sections


def _stack(failure: Failure, source: Source, width: int) -> _Section:
    titles = {Verdict.RE: "Traceback", Verdict.CE: "The error is", Verdict.TLE: "It was stopped"}
    title = f"{titles.get(failure.verdict, 'It had got this far')} in {source.path.name}"
    code = source.text.split("\n")
    return _titled(title, [_frame(frame, code) for frame in failure.frames], width)


def _frame(frame: Frame, code: Sequence[str]) -> str:
    where = f"line {frame.line}" + (f", in {frame.function}" if frame.function else "")
    times = f" ({frame.times:,} times)" if frame.times > 1 else ""
    text = code[frame.line - 1].strip() if 0 < frame.line <= len(code) else ""
    return f"{where}{times}: {text}"


def _titled(title: str, lines: Sequence[str], width: int) -> _Section:
    body: list[Line] = [[(_cut(f"  {line}", width), "")] for line in lines]
    return _Section([[(_cut(f"{title}:", width), "bold")], *body], least=2)


def _paragraph(text: str, width: int, label: str = "") -> list[Line]:
    rows = [
        row
        for line in (label + text).split("\n")
        for row in textwrap.wrap(printable(line), width) or [""]
    ]
    return [[(label, "bold"), (rows[0][len(label) :], "")], *([(row, "")] for row in rows[1:])]


def _cut(text: str, width: int) -> str:
    text = printable(text)
    return text if len(text) <= width else f"{text[: max(width - 3, 1)]}..."


def _fit(sections: list[_Section], height: int) -> list[Line]:
    """Shorten the longest sections that allow it, and then give up the gaps between them."""
    kept = [len(section.lines) for section in sections]
    while sum(kept) + len(sections) - 1 > height:
        spare = [length - (s.least or length) for s, length in zip(sections, kept, strict=True)]
        if max(spare) <= 0:
            break
        kept[spare.index(max(spare))] -= 1
    gaps = max(0, height - sum(kept))
    lines: list[Line] = []
    for place, (section, length) in enumerate(zip(sections, kept, strict=True)):
        if 0 < place <= gaps:
            lines.append([])
        lines += _shorten(section.lines, length)
    return lines


def _shorten(lines: list[Line], length: int) -> list[Line]:
    """Keep the title and both ends. The last line matters most."""
    if length == len(lines):
        return lines
    head = (length - 1) // 2
    return [
        *lines[: max(head, 1)],
        *([[("  ...", "dim")]] if head else []),
        *lines[-(length - 1 - head) :],
    ]
