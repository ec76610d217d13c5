"""Reading one line of a worker's replies."""

import json
import re
from typing import Any

from judge.model.program import MEMORY, STACK_OVERFLOW, Fault, Form, Frame, Reply
from judge.model.signature import BOARD, Case, Signature
from judge.model.verdict import Verdict
from judge.worker.meter import OUT_OF_MEMORY

_VERDICTS = {"compile": Verdict.CE, "runtime": Verdict.RE}


def parse_reply(line: bytes) -> Reply | Fault | Form | None:
    """None for a line that is not part of the protocol."""
    try:
        return _interpret(json.loads(line.decode()))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def left_in_place(signature: Signature, case: Case, reply: Reply) -> Reply:
    """With the answer taken from its parameter. No harness needs to know of this."""
    assert signature.in_place
    changed = dict(reply.changed)
    answer = changed.pop(signature.in_place, case[signature.in_place])
    if signature.returns == BOARD and isinstance(answer, list):
        answer = [list(row) if isinstance(row, str) else row for row in answer]
    return Reply(answer, changed)


def crash(cause: str) -> Fault:
    """The fault for what a Program's read_cause found."""
    if cause == MEMORY:
        return OUT_OF_MEMORY
    if cause == STACK_OVERFLOW:
        message = "Stack overflow: the recursion went too deep. Does every branch reach an end?"
        return Fault(Verdict.RE, cause, message)
    # Index 5 and index 1 are out of range in the same way.
    return Fault(Verdict.RE, re.sub(r"-?\d+", "", cause), f"It crashed: {cause}.")


def _interpret(message: Any) -> Reply | Fault | Form:
    if "form" in message:
        return dict(message["form"])
    if "error" not in message:
        return Reply(message["value"], dict(message.get("changed", ())))
    frames = [Frame(int(line), str(name), int(times)) for line, name, times in message["frames"]]
    if message["error"] in (MEMORY, STACK_OVERFLOW):
        return crash(message["error"])._replace(frames=frames)
    return Fault(_VERDICTS[message["error"]], str(message["kind"]), str(message["message"]), frames)
