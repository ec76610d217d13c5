"""Notes on what a run showed. They never change the verdict."""

import re

from judge.judging.batches import BOARD_LEFT_DIRTY
from judge.judging.limits import pace_of
from judge.judging.worker import open_worker
from judge.model.problem import Family
from judge.model.program import Form, Limit, Reply
from judge.model.result import Note
from judge.model.signature import Case
from judge.model.spelling import spell, spell_some
from judge.model.submission import Submission

OWN_CHECK_FAILS = "own_check_fails"
_LONGEST_QUOTE = 120
_CHECKS_LIMIT_S, _MOST_CHECKS, _LONGEST_CHECK = 1.0, 3, 100


def notes_on_checks(submission: Submission, form: Form) -> list[Note]:
    """The file's own assertions that fail. A harness that can runs them in another process."""
    text = submission.source.text
    failed = [(line, "") for line in form.get("failed_checks", ()) if type(line) is int]
    if submission.language.runs_checks and re.search(r"\bassert\b", text):
        with open_worker(submission) as worker:
            failed = worker.failed_checks(
                text, Limit(_CHECKS_LIMIT_S * pace_of(submission.options))
            )
    notes, lines = [], text.split("\n")
    for line, why in failed[:_MOST_CHECKS]:
        code = lines[line - 1].strip() if 0 < line <= len(lines) else ""
        said = f"Your own check on line {line} fails. {why}".strip()
        notes.append(
            Note(OWN_CHECK_FAILS, f"{said}\n{code}" if len(code) <= _LONGEST_CHECK else said)
        )
    return notes


def note_change(case: Case, reply: Reply, may_quote: bool = True) -> Note:
    """The input is quoted whole or not at all. It must not be, in a report that draws another."""
    name = next((name for name in case if name in reply.changed), next(iter(case)))
    before, after = spell(case[name]), spell(reply.changed.get(name))
    if may_quote and max(len(before), len(after)) <= _LONGEST_QUOTE:
        change = f"It changed its {name} from {before} to {after}"
    else:
        change = f"On some inputs it changes its {name}"
    return Note(BOARD_LEFT_DIRTY, f"{change}, which a caller would not expect.")


def notes_on(form: Form) -> list[Note]:
    notes = []
    if form.get("pauses"):
        text = (
            "Its breakpoint was ignored, since there is no debugger here. `kata debug` stops at it."
        )
        notes.append(Note("breakpoint_ignored", text))
    if modules := form.get("missing_imports"):
        absent = spell_some(list(dict.fromkeys(map(str, modules))))
        text = f"It imports {absent}, which the judge does not have. It was judged without that."
        notes.append(Note("missing_import", text))
    if names := form.get("python_2"):
        text = (
            f"It uses Python 2's {', '.join(map(str, names))}. The judge put Python 3's in place."
        )
        notes.append(Note("python_2", text))
    return notes


def note_too_small(failed: Family) -> Note:
    text = (
        f"It failed only {failed.name}, whose input is {failed.about}. An array of a fixed size, "
        "or a narrow type such as short, is probably too small for that."
    )
    return Note("too_small_for_the_bounds", text)
