"""What follows a verdict: putting it in the history, and on the screen."""

import json
import sys

from judge import workspace
from judge.catalog import all_problems
from judge.model.result import Result
from judge.practice.attempts import is_practice, record_attempt
from judge.practice.history import History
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
            _what_next(history, result),
            last_line,
        ]
        footer = [[(line, "bold")] for line in said if line]
        width, height = screen.size()
        screen.show([*report_lines(result, width, height - len(footer)), *footer])
    if history.trouble:
        screen.complain(history.trouble)


def _what_next(history: History, result: Result) -> str | None:
    """A script that judges some file is spared the loading of every problem."""
    is_learners = sys.stdout.isatty() or result.source.path.parent == workspace.folder()
    if result.failure or result.lone_call or not is_learners:
        return None
    from judge.practice.overview import next_step
    from judge.practice.standing import standings

    return next_step(all_problems(), standings(history.events()))
