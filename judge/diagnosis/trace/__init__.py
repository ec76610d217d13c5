"""A replay of one call of a submission: on the board, with the moment at which it goes wrong."""

from collections.abc import Sequence
from typing import Any

from judge.diagnosis.syntax.code import Code
from judge.diagnosis.trace.causes import moment_of_harm
from judge.diagnosis.trace.findings import Findings
from judge.diagnosis.trace.reading import Reading
from judge.diagnosis.trace.recording import Recording, record
from judge.diagnosis.trace.showing import without_silence
from judge.judging import submit
from judge.judging.batches import failure_in
from judge.judging.one_input import with_symptom
from judge.judging.worker import left_in_place
from judge.model.diagnosis import Diagnosis
from judge.model.problem import Problem
from judge.model.program import STACK_OVERFLOW
from judge.model.replay import MOST_EVENTS, MOST_LINES, Event, Finding, Replay, Work
from judge.model.result import Failure, Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.model.types import INT
from judge.model.verdict import Verdict
from judge.system.source import read_source

_LARGEST_BOARD = 400
_CUT = (
    f"The trace is cut short. Recording stops after {MOST_EVENTS:,} operations or 200 nested "
    "calls, and sooner if the data is large."
)


def replay(
    submission: Submission, calls: Sequence[Case], expected: Any, diagnosis: Diagnosis | None = None
) -> Replay:
    """Of the last call. Those before it leave the state that it starts from.

    No line is blamed but those that the `diagnosis` of this input blames.
    """
    problem, case, signature = submission.problem, calls[-1], submission.problem.signature
    diagnosis, (recording, reading) = diagnosis or Diagnosis(), _read(submission, calls, expected)
    reply = recording.reply and left_in_place(signature, case, recording.reply)
    if reply:
        failure = failure_in(problem, case, expected, reply)
    else:
        failure = Failure(Verdict.RE, "crash", _ending(recording), case, expected)
    result = with_symptom(Result(submission, [], failure))
    findings: list[Finding] = []
    if failure:
        symptoms = Findings(reading, problem, failure, result.trace)
        findings = symptoms.likeliest_first(recording.is_whole)
    if failure and (mending := diagnosis.lead or diagnosis.repair):
        mended = submission.with_text(mending.text)
        theirs = _read(mended, calls, expected, is_edited=True)[1].events
        if harm := moment_of_harm(_code_of(submission), reading.events, theirs, diagnosis.blamed):
            findings.insert(0, harm)
    findings += _endless(recording, reading.events)
    events, findings = without_silence(reading.events, findings)
    outcome = f"{failure.message} {result.symptom}".strip() if failure else "Its answer is right."
    return Replay(
        problem=problem,
        source=submission.source,
        language=submission.language.name,
        case=case,
        board=board_of(problem, case),
        expected=expected,
        got=reply and reply.value,
        is_right=not failure,
        outcome=outcome,
        events=events,
        is_cut=not recording.is_whole,
        work=recording.work,
        path=result.trace,
        findings=findings,
        diagnosis=diagnosis,
        notes=[] if recording.is_whole else [_CUT],
    )


def _read(
    submission: Submission, calls: Sequence[Case], expected: Any, is_edited: bool = False
) -> tuple[Recording, Reading]:
    problem, code = submission.problem, _code_of(submission)
    recording = record(submission, code, calls, is_edited=is_edited)
    has_words = any(each.type.leaf != INT for each in problem.signature.values(calls[-1]))
    answer = expected if problem.signature.in_place else []
    reading = Reading(code, board_of(problem, calls[-1]), has_words, answer)
    reading.read(recording.events)
    return recording, reading


def the_reference(problem: Problem, options: Options) -> Submission:
    return submit(problem, read_source(problem.folder / "reference.py"), options)


def work_of(submission: Submission, case: Case) -> Work:
    return record(submission, _code_of(submission), [case], only_counts=True).work


def board_of(problem: Problem, case: Case) -> Sequence[Sequence[Any]]:
    """Empty if there is none, or it is too large to follow."""
    boards = (case[name] for name in problem.grids if case.get(name))
    return next((each for each in boards if 0 < len(each) * len(each[0]) <= _LARGEST_BOARD), [])


def _code_of(submission: Submission) -> Code:
    text = submission.without_snippets.text
    return Code(text, submission.language, submission.problem.signature)


def _ending(recording: Recording) -> str:
    if recording.work.was_stopped:
        return f"It was stopped after {MOST_LINES:,} lines, and had given no answer by then."
    return f"It crashed, and gave no answer. {recording.error}".strip()


def _endless(recording: Recording, events: list[Event]) -> list[Finding]:
    """The trace was cut long before the call was stopped, so an event is added for that."""
    is_too_deep = recording.error == STACK_OVERFLOW
    if not (recording.last_line and events and (recording.work.was_stopped or is_too_deep)):
        return []
    events.append(
        Event("line", recording.last_line, events[-1].depth, "Much later, it is stopped.")
    )
    how = "Its calls go deeper and deeper" if is_too_deep else "It is still running here"
    text = f"{how}, so a loop or a recursion may never end."
    return [Finding(len(events) - 1, "never_ends", text)]
