"""What follows a verdict: putting it in the history, and on the screen."""

import json
import sys

from judge.model.result import Result
from judge.practice.attempts import is_practice, record_attempt
from judge.practice.history import History
from judge.practice.overview import step_after
from judge.report import screen
from judge.report.as_json import as_json
from judge.report.terminal import report_lines


def record_and_report(
    result: Result, as_object: bool = False, last_line: str = "", counts: bool = True
) -> None:
    """It is recorded first, so that a verdict once seen is never lost."""
    history = History()
    timing = record_attempt(history, result) if counts and is_practice(result) else None
    if as_object:
        print(json.dumps({**as_json(result), "timer": timing and vars(timing)}), flush=True)
    else:
        said = [
            timing and timing.in_words(not result.failure),
            step_after(history, result, sys.stdout.isatty()),
            last_line,
        ]
        footer = [[(line, "bold")] for line in said if line]
        width, height = screen.size()
        screen.show([*report_lines(result, width, height - len(footer)), *footer])
    if history.trouble:
        screen.complain(history.trouble)
