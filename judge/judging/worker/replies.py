"""Reading one line of a worker's replies."""

import json
import re
from typing import Any

from judge.judging.worker.meter import OUT_OF_MEMORY
from judge.model.boards import spelled_out
from judge.model.program import MEMORY, OVERSIZED, STACK_OVERFLOW, Form, Frame, NoAnswer, Reply
from judge.model.signature import Case, Signature
from judge.model.verdict import Verdict

_VERDICTS = {"compile": Verdict.CE, "runtime": Verdict.RE}
_COMMONEST: dict[bytes, Reply | None] = {
    b"": None,
    b'{"value":true}': Reply(True),
    b'{"value":false}': Reply(False),
    **{b'{"value":%d}' % number: Reply(number) for number in range(20)},
}


def parse_reply(line: bytes) -> Reply | NoAnswer | Form | None:
    """None for a line that is not part of the protocol."""
    if line in _COMMONEST:
        return _COMMONEST[line]
    try:
        return _interpret(json.loads(line.decode()))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        return None


def left_in_place(signature: Signature, case: Case, reply: Reply) -> Reply:
    """With the answer taken from its parameter. No harness needs to know of this."""
    if not signature.in_place:
        return reply
    changed = dict(reply.changed)
    answer = changed.pop(signature.in_place, case[signature.in_place])
    return Reply(
        spelled_out(signature.returns, answer) if isinstance(answer, list) else answer, changed
    )


def oversized(line: bytes) -> NoAnswer:
    start = line[:70].decode(errors="ignore").partition(":")[2].strip()
    size = f"{len(line) / 2**20:.1f} MB"
    message = f"Its answer takes {size}, far more than a right one. It begins {start}..."
    return NoAnswer(Verdict.WA, OVERSIZED, message)


def crash(cause: str) -> NoAnswer:
    """The fault for what a Program's read_cause found."""
    if cause == MEMORY:
        return OUT_OF_MEMORY
    if cause == STACK_OVERFLOW:
        message = "Stack overflow: the recursion went too deep. Does every branch reach an end?"
        return NoAnswer(Verdict.RE, cause, message)
    # Index 5 and index 1 are out of range in the same way.
    return NoAnswer(Verdict.RE, re.sub(r"-?\d+", "", cause), f"It crashed: {cause}.")


def _interpret(message: Any) -> Reply | NoAnswer | Form:
    if "form" in message:
        return dict(message["form"])
    if "error" not in message:
        return Reply(message["value"], dict(message.get("changed", ())))
    frames = [Frame(int(line), str(name), int(times)) for line, name, times in message["frames"]]
    if message["error"] in (MEMORY, STACK_OVERFLOW):
        return crash(message["error"])._replace(frames=frames)
    values = {str(name): str(value) for name, value in dict(message.get("values", ())).items()}
    said = str(message["kind"]), str(message["message"])
    return NoAnswer(_VERDICTS[message["error"]], *said, frames, values=values)
