"""The report for people, laid out to fit one screen."""

import sys
from collections.abc import Callable, Mapping
from types import MappingProxyType

from judge.model.result import Failure, OneCall, Result
from judge.model.spelling import case_argument
from judge.model.submission import DEFAULT_SEED
from judge.model.verdict import Verdict
from judge.report.causes import (
    message_of,
    next_commands,
    note_lines,
    the_line,
    the_mistake,
    the_stack,
)
from judge.report.drawing import MOST_ROWS, draw_case
from judge.report.layout import Section, Shortening, fit, listing, paragraph, restyled
from judge.report.screen import Line, as_text, length

_LONGEST_TO_COPY = 200
_CLOSING_LINES = 8


def report_lines(
    result: Result,
    width: int,
    height: int,
    commands: Mapping[str, str] | None = MappingProxyType({}),
) -> list[Line]:
    """`commands` are those to offer after a failure, by name, as this user would type them.

    With None, the ways to repeat the failure are left out too.
    """
    if each_case := result.of_each_case:
        right = f"{sum(not each.failure for each in each_case)} of {len(each_case)} inputs right."
        reports = (report_lines(each, width, height) for each in each_case)
        return [*(line for report in reports for line in [*report, []]), [(right, "bold")]]
    if result.one_call:
        return _one_call(result, result.one_call, width, height)
    sections = [*_opening(result, width), *_closing(result, width, commands)]
    return fit(sections, width, height - 1)


def opening_lines(result: Result, width: int, height: int) -> list[Line]:
    """What is known before the search for a repair, with room left for the rest."""
    return fit(_opening(result, width), width, height - 1 - _CLOSING_LINES)


def closing_lines(
    result: Result, width: int, height: int, commands: Mapping[str, str] | None
) -> list[Line]:
    return [[], *fit(_closing(result, width, commands), width, height - 2)]


def symptom_lines(result: Result, width: int, height: int) -> list[Line]:
    """The opening, without the verdict and the score."""
    if not result.failure:
        return []
    return fit(_failure_sections(result, result.failure, width), width, height)


def _opening(result: Result, width: int) -> list[Section]:
    heading = [*_title(result, width), *_groups(result, width)]
    if not result.failure:
        return [Section([*heading, *paragraph(result.message, width)])]
    return [Section(heading), *_failure_sections(result, result.failure, width)]


def _closing(result: Result, width: int, commands: Mapping[str, str] | None) -> list[Section]:
    sections = [
        Section(the_line(result.diagnosis, result.source, width)),
        Section(the_mistake(result.mistake, width)),
        *_notes(result, width),
    ]
    if commands is not None:
        sections.append(Section(next_commands(result, width, commands) + _ways_to_rerun(result)))
    return sections


def plain_report(result: Result) -> str:
    """For a file or a page, where there is room."""
    return "".join(f"{as_text(line)}\n" for line in report_lines(result, 90, sys.maxsize))


def _one_call(result: Result, call: OneCall, width: int, height: int) -> list[Line]:
    """Its prints are what it was run for, so they come whole, above the report."""
    title = _title(result, width)
    if result.failure:
        sections = [Section(title), *_failure_sections(result, result.failure, width)]
    else:
        drawing = draw_case(result.problem, call.case, {"got": call.got}, width)
        sections = [Section(title + paragraph(result.message, width)), Section(drawing)]
    report = fit([*sections, *_notes(result, width)], width, height - 1)
    if not call.printed:
        return report
    return [*printed_lines(call.printed), [], *report]


def printed_lines(printed: str, indent: str = "") -> list[Line]:
    rows = printed.removesuffix("\n").split("\n")
    return [[("It printed:", "bold")], *([(indent + row, "")] for row in rows)]


def _title(result: Result, width: int) -> list[Line]:
    colour = "red" if result.failure else "green"
    verdict = f"{result.verdict.value} ({result.verdict.name})"
    if result.one_call and not result.failure:
        verdict = "Right on this input"
    score = "one input" if result.one_call else f"score {result.score}/100"
    subject = f"{result.problem.title}, {result.source.path.name}"
    if len(verdict + subject + score) + 4 > width:
        return [[(verdict, f"bold {colour}"), (f"  {score}", "bold")], *paragraph(subject, width)]
    return [[(verdict, f"bold {colour}"), (f"  {subject}  ", ""), (score, "bold")]]


def _groups(result: Result, width: int) -> list[Line]:
    if result.verdict is Verdict.CE:
        return []
    lines: list[Line] = [[]]
    for place, (group, verdicts) in enumerate(result.groups.items(), 1):
        passed = verdicts.count(Verdict.AC)
        text = f"{group.in_words} {passed}/{len(verdicts)}"
        style = "green" if passed == len(verdicts) else "red"
        if set(verdicts) == {Verdict.SKIP}:
            text, style = f"{group.in_words} not run", "dim"
        if length(lines[-1]) + len(text) + 1 > width:
            lines.append([])
        lines[-1].append((text, style))
        if place < len(result.groups):
            lines[-1].append((", ", "dim"))
    return lines


def _failure_sections(result: Result, failure: Failure, width: int) -> list[Section]:
    test, heading = result.failed_test, []
    if test and failure.case and not result.one_call:
        label = f'It failed the test "{test.family.name}":'
        if result.shrunk:
            label = f'Smallest failing input (reduced from the test "{test.family.name}"):'
        heading = restyled(paragraph(label, width), "bold")
    message = f"{message_of(failure, result.source)} {result.symptom}".rstrip()
    sections = [Section(heading + paragraph(message, width))]
    if failure.case:
        sections.append(_the_input(result, failure, width))
    if failure.printed.strip() and not result.one_call:
        sections.append(listing("It printed", failure.printed.strip("\n").split("\n"), width))
    if failure.frames and not (result.mistake and failure.verdict is Verdict.TLE):
        sections += the_stack(failure, result.source, width)
    return sections


def _the_input(result: Result, failure: Failure, width: int) -> Section:
    def in_brief(_: int) -> list[Line]:
        return _calls(result, failure, width, is_brief=True)

    def its_top(room: int) -> list[Line]:
        return _calls(result, failure, width, max(room - 2, 4), is_brief=True)

    shortenings: dict[Shortening, Callable[[int], list[Line]]] = {Shortening.PLAIN_BOARD: in_brief}
    if failure.verdict in (Verdict.TLE, Verdict.MLE):  # Otherwise any cell may be the cause.
        shortenings[Shortening.LARGE_BOARD] = its_top
    return Section(_calls(result, failure, width), shortenings)


def _calls(
    result: Result, failure: Failure, width: int, rows: int = MOST_ROWS, is_brief: bool = False
) -> list[Line]:
    assert failure.case
    answers = {
        Verdict.WA: {"expected": failure.expected, "got": failure.got},
        Verdict.RE: {"expected": failure.expected},
    }.get(failure.verdict, {})
    last = draw_case(result.problem, failure.case, answers, width, result.trace, rows, is_brief)
    if not failure.earlier:
        return last
    noun = "Object" if result.problem.signature.is_class else "Call"
    lines: list[Line] = []
    for number, case in enumerate(failure.earlier, 1):
        lines += [
            [(f"{noun} {number}, which it gets right:", "bold")],
            *draw_case(result.problem, case, {}, width),
        ]
    return [*lines, [(f"{noun} {len(failure.earlier) + 1}, in the same process:", "bold")], *last]


def _notes(result: Result, width: int) -> list[Section]:
    return [Section(note_lines(note, result.source, width)) for note in result.notes]


def _ways_to_rerun(result: Result) -> list[Line]:
    failure, test, lines = result.failure, result.failed_test, list[Line]()
    if not failure or not failure.case or not test:
        return lines
    if 0 < len(result.snippet) <= _LONGEST_TO_COPY * (1 + len(failure.earlier)):
        is_script = result.submission.language.is_script
        place = "under your code" if is_script else "into a main function"
        lines.append([(f"To repeat it, paste this {place}:", "bold")])
        lines += [[(line, "")] for line in result.snippet.split("\n")]
    if failure.earlier:
        return lines
    argument, which = case_argument(result.problem.signature, failure.case), "it alone"
    if len(argument) > _LONGEST_TO_COPY:
        argument = f"{test.family.name}:{test.passed + 1}"
        if result.shrunk:
            which = "the test's own input"
        if result.submission.options.seed != DEFAULT_SEED:
            which += " (with the same --seed)"
    return [*lines, [(f"To run {which}, add: ", "bold"), (f"--case {argument}", "")]]
