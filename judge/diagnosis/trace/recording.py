"""Having a worker record one call of a submission."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.trace.hooks import with_hooks
from judge.judging.limits import pace_of
from judge.judging.worker import open_worker
from judge.model.errors import CannotJudge
from judge.model.program import Limit, Reply
from judge.model.replay import MOST_EVENTS, MOST_LINES, Work
from judge.model.signature import Case
from judge.model.submission import Submission

_LIMITS = {"events": MOST_EVENTS, "lines": MOST_LINES, "depth": 200, "work": 400_000}
"""`work` counts the containers that are looked at."""
_BUDGET_S = 4.0

RawEvent = Mapping[str, Any]


class Recording(NamedTuple):
    events: Sequence[RawEvent]
    is_whole: bool
    reply: Reply | None
    """None if the call crashed, or was stopped."""
    work: Work
    error: str
    last_line: int
    """Where it crashed or was stopped, or 0."""


def record(
    submission: Submission,
    code: Code,
    calls: Sequence[Case],
    only_counts: bool = False,
    is_edited: bool = False,
) -> Recording:
    """Of the last call. Those before it leave the state that it starts from."""
    source = submission.without_snippets
    if code.dialect.needs_hooks:
        source = source._replace(text=with_hooks(code))
    limit = Limit(_BUDGET_S * pace_of(submission.options))
    if is_edited:
        opened = open_copy(submission, source.text)
    else:
        opened = open_worker(submission._replace(source=source))
    with opened as worker:
        run = worker.record(calls, _LIMITS | {"events": 1} if only_counts else _LIMITS, limit)
    if run.fault:
        raise CannotJudge(f"{source.path.name} could not be traced. {run.fault.message}")
    told = run.replies[0].value
    answer = told["reply"]
    reply = Reply(answer["value"], answer.get("changed", {})) if "value" in answer else None
    searching = {call.name for call in code.searches}.intersection(told["calls"])
    busiest = max(sorted(searching or told["calls"]), key=told["calls"].get, default="")
    by_line = ((int(number), times) for number, times in told["by_line"].items())
    line = max(by_line, key=lambda each: each[1], default=None)
    work = Work(busiest, told["calls"].get(busiest, 0), told["lines"], line)
    error, frames = answer.get("message") or answer.get("error", ""), answer.get("frames") or [[0]]
    return Recording(told["events"], told["is_whole"], reply, work, error, frames[-1][0])
