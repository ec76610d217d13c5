"""A note for each of the learner's own assertions that fails. They never change the verdict."""

import re

from judge.judging.limits import pace_of
from judge.judging.worker import open_worker
from judge.model.program import Form, Limit
from judge.model.result import Note
from judge.model.submission import Submission

OWN_CHECK_FAILS = "own_check_fails"
_LIMIT_S, _MOST_NOTES, _LONGEST_QUOTE = 1.0, 3, 100


def notes_on_checks(submission: Submission, form: Form) -> list[Note]:
    """Unless the harness has met them as it loaded, they are run in a process of their own."""
    text = submission.source.text
    failed = [(line, "") for line in form.get("failed_checks", ()) if type(line) is int]
    if submission.language.runs_checks and re.search(r"\bassert\b", text):
        with open_worker(submission) as worker:
            failed = worker.failed_checks(text, Limit(_LIMIT_S * pace_of(submission.options)))
    notes, lines = [], text.split("\n")
    for line, why in failed[:_MOST_NOTES]:
        code = lines[line - 1].strip() if 0 < line <= len(lines) else ""
        said = f"Your own check on line {line} fails. {why}".strip()
        notes.append(
            Note(OWN_CHECK_FAILS, f"{said}\n{code}" if len(code) <= _LONGEST_QUOTE else said)
        )
    return notes
