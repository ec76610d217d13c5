"""A replay of one call of a submission: on the board, with the moment at which it goes wrong."""

from collections.abc import Sequence
from typing import Any

from judge.diagnosis.repair.code import Code
from judge.diagnosis.trace.findings import Findings
from judge.diagnosis.trace.reading import Reading
from judge.diagnosis.trace.recording import Recording, record
from judge.judging import submit
from judge.judging.batches import failure_in
from judge.judging.one_input import with_symptom
from judge.judging.worker import left_in_place
from judge.languages.pasted import without_snippets
from judge.model.problem import Problem
from judge.model.replay import MOST_EVENTS, MOST_LINES, Event, Finding, Replay, Work
from judge.model.result import Failure, Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.model.types import INT
from judge.model.verdict import Verdict
from judge.system.source import read_source

_LARGEST_BOARD = 400


def replay(submission: Submission, calls: Sequence[Case], expected: Any) -> Replay:
    """Of the last call. Those before it leave the state that it starts from."""
    problem, case, signature = submission.problem, calls[-1], submission.problem.signature
    code, board = _code_of(submission), board_of(problem, case)
    recording = record(submission, code, calls)
    has_words = any(each.type.leaf != INT for each in signature.values(case))
    reading = Reading(code, board, has_words)
    reading.read(recording.events)
    reply = recording.reply and left_in_place(signature, case, recording.reply)
    if reply:
        failure = failure_in(problem, case, expected, reply)
    else:
        failure = Failure(Verdict.RE, "crash", _ending(recording), case, expected)
    result = with_symptom(Result(submission, [], failure))
    findings = (
        Findings(reading, problem, failure, result.trace).likeliest_first(recording.is_whole)
        if failure
        else []
    )
    events, findings = _without_silence(reading.events, findings)
    outcome = f"{failure.message} {result.symptom}".strip() if failure else "Its answer is right."
    return Replay(
        problem=problem,
        source=submission.source,
        language=submission.language.name,
        case=case,
        board=board,
        expected=expected,
        got=reply and reply.value,
        is_right=not failure,
        outcome=outcome,
        events=events,
        is_cut=not recording.is_whole,
        work=recording.work,
        path=result.trace,
        findings=findings,
        notes=[] if recording.is_whole else [_cut_after(len(events))],
    )


def the_reference(problem: Problem, options: Options) -> Submission:
    return submit(problem, read_source(problem.folder / "reference.py"), options)


def work_of(submission: Submission, case: Case) -> Work:
    return record(submission, _code_of(submission), [case], only_counts=True).work


def board_of(problem: Problem, case: Case) -> Sequence[Sequence[Any]]:
    """Empty if there is none, or it is too large to follow."""
    boards = (case[name] for name in problem.grids if case.get(name))
    return next((each for each in boards if 0 < len(each) * len(each[0]) <= _LARGEST_BOARD), [])


def _code_of(submission: Submission) -> Code:
    text = without_snippets(submission).text
    return Code(text, submission.language, submission.problem.signature)


def _ending(recording: Recording) -> str:
    if recording.work.was_stopped:
        return f"It was stopped after {MOST_LINES:,} lines, and had given no answer by then."
    return f"It crashed, and gave no answer. {recording.error}".strip()


def _cut_after(count: int) -> str:
    return (
        f"The trace is cut after {count:,} events. Recording stops at {MOST_EVENTS:,} operations "
        "or 200 nested calls, and sooner if the data is large."
    )


def _without_silence(
    events: Sequence[Event], findings: Sequence[Finding]
) -> tuple[list[Event], list[Finding]]:
    """What an event with no text changes is shown by the next event of its call."""
    kept, places, waiting = list[Event](), dict[int, int](), dict[str, str]()
    wanted = {each.event: each.text for each in findings}
    for moment, event in enumerate(events):
        changes = event.path, event.marks, event.board, event.trie, event.node
        is_before_a_call = bool(waiting or event.variables) and any(
            each.kind in ("call", "resume") for each in events[moment + 1 : moment + 2]
        )
        waiting |= event.variables or {}
        if not event.text and moment not in wanted and all(each is None for each in changes):
            if (
                is_before_a_call
                and kept
                and kept[-1].depth == event.depth
                and kept[-1].kind not in ("return", "yield")
            ):
                kept[-1].variables, waiting = {**(kept[-1].variables or {}), **waiting}, {}
            elif is_before_a_call:
                kept.append(
                    Event("line", event.line, event.depth, _sets(waiting), variables=waiting)
                )
                waiting = {}
            continue
        if not event.text:
            event.kind, event.text = "line", _sets(waiting)
        event.variables, waiting, places[moment] = waiting or None, {}, len(kept)
        kept.append(event)
    return kept, [each._replace(event=places[each.event]) for each in findings]


def _sets(variables: dict[str, str]) -> str:
    said = ", ".join(f"{name} is {text}" for name, text in list(variables.items())[-3:])
    return f"Now {said}." if said else "It runs this line."
