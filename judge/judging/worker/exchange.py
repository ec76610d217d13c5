"""One running process: sending it a request, and gathering what comes of that."""

import re
from collections.abc import Iterator, Sequence

from judge.judging.worker.meter import POLL_S, Meter
from judge.judging.worker.pipes import MAX_REPLY_BYTES, Prints, Replies, Requests
from judge.judging.worker.replies import crash, oversized, parse_reply
from judge.judging.worker.requests import IsSettled, WorkerRequest
from judge.model.errors import CannotJudge
from judge.model.program import (
    OUT_OF_STEPS,
    OVERSIZED,
    Form,
    Limit,
    NoAnswer,
    Program,
    Reply,
    Run,
)
from judge.model.verdict import Verdict
from judge.system.process.cancelling import stop_if_cancelled
from judge.system.process.child import Child
from judge.system.process.confinement import refuse_if_short_of_memory

_SLOW_BATCH_S = 0.3
"""Until then the judge keeps still: work on a sibling core would stretch the worker's CPU time."""
_SLEEPY_BATCH_S, _LONG_BATCH_BYTES = 0.1, 2**20
_MOST_VARIANT_BYTES = 4 * 2**20

_UNLINKED = re.compile(r"error while loading shared libraries.*|version `.*' not found")


class Exchange:
    def __init__(self, program: Program, child: Child) -> None:
        self.ended = self._has_replied = False
        self.form: Form = {}
        self._program = program
        self._child = child
        self._requests = Requests(self._child.stdin)
        self._replies = Replies(self._child.stderr)
        self._prints = Prints(self._child.stdout)

    def ask(
        self,
        request: WorkerRequest,
        limit: Limit,
        long_prints: bool = False,
        is_settled: IsSettled = lambda _: False,
    ) -> Run:
        meter = Meter(self._child, limit, self._program.overhead_bytes)
        self._prints.long = long_prints
        self._replies.begin_batch(MAX_REPLY_BYTES)
        self._requests.send(request.line)
        calls, replies, crash_output = request.calls, list[Reply](), list[bytes]()
        reported = detected = None

        def outcome(fault: NoAnswer | None, awaited: int) -> Run:
            printed, reply_bytes = self._prints.take(awaited), self._replies.batch_bytes
            return Run(replies, fault, meter.cpu_s, printed, meter.idle_s, reply_bytes)

        while len(replies) < calls and not (reported or detected):
            stop_if_cancelled()
            lines = self._replies.take(POLL_S)
            for line in lines:
                if line.startswith(b"{") and request.is_oversized(len(replies), len(line)):
                    self.end()
                    return outcome(oversized(line), calls)
                message = parse_reply(line)
                if message is None:
                    crash_output.append(line)
                elif isinstance(message, NoAnswer):
                    reported = message
                elif not isinstance(message, Reply):
                    self.form = message
                elif len(replies) < calls:
                    self._has_replied = True
                    replies.append(request.as_answer(len(replies), message))
            with meter.judges_turn():
                is_open = len(replies) < calls and not reported
                is_over = is_open and self._is_costly(meter) and is_settled(replies)
            if is_over:
                self.end()
                return outcome(None, calls)
            detected = meter.poll() or (None if lines else self._why_it_ended())
        broken_limit = meter.read()
        fault = reported or detected or broken_limit
        if fault is None:
            return outcome(None, calls)
        if detected and not reported:
            fault = self._stop(detected, crash_output)
        elif not reported:
            self.end()
        # A limit that is found broken after the last reply is charged to the last call.
        del replies[calls - 1 :]
        return outcome(fault, 2 * calls if self.ended else len(replies) + 1)

    def _is_costly(self, meter: Meter) -> bool:
        return (
            meter.cpu_s > _SLOW_BATCH_S
            or meter.idle_s > _SLEEPY_BATCH_S
            or self._replies.batch_bytes > _LONG_BATCH_BYTES
        )

    def ask_each(
        self, requests: Sequence[str], calls: int, limit_s: float
    ) -> Iterator[list[Reply | NoAnswer]]:
        """The outcomes of the calls of each request. All are sent at once, for speed.

        It stops early after the request that ends the process, or that uses up `limit_s`.
        """
        self._replies.begin_batch(_MOST_VARIANT_BYTES)
        self._requests.send("\n".join(requests))
        meter, replies, left = None, list[Reply | NoAnswer](), len(requests)
        while left:
            stop_if_cancelled()
            lines = self._replies.take(POLL_S)
            for message in map(parse_reply, lines):
                if isinstance(message, Reply | NoAnswer):
                    replies.append(message)
                if left and len(replies) == calls:
                    yield replies
                    meter, replies, left = None, [], left - 1
            if left and not meter and not lines:  # Most variants are over before one is needed.
                meter = Meter(
                    self._child, Limit(limit_s, idle_s=limit_s), self._program.overhead_bytes
                )
            is_dead = self._replies.closed or self._replies.overflowed
            if left and (is_dead or (meter and meter.poll())):
                self.end()
                yield [*replies, NoAnswer(Verdict.RE, "ended" if is_dead else OUT_OF_STEPS, "")]
                return
        self._prints.take(0)

    def end(self) -> None:
        if not self.ended:
            self._child.end()
            self._requests.close()
            self.ended = True

    def _why_it_ended(self) -> NoAnswer | None:
        """Why no reply can come any more, if that is so."""
        if self._replies.overflowed:
            message = f"Its answers were larger than {MAX_REPLY_BYTES // 2**20} MB."
            return NoAnswer(Verdict.WA, OVERSIZED, message)
        ending = self._child.ending(wait_s=0.5 if self._replies.closed else 0.0)
        if ending:
            return NoAnswer(Verdict.RE, ending, f"Its process ended without an answer: {ending}.")
        if self._replies.closed:
            return NoAnswer(Verdict.RE, "closed", "It closed the channel that carries its answers.")
        return None

    def _stop(self, fault: NoAnswer, crash_output: list[bytes]) -> NoAnswer:
        """End the process, and find out which line it had reached."""
        self._child.abort()
        self.end()
        while lines := self._replies.take(wait_s=0.2):
            crash_output += lines
        text = b"\n".join(crash_output[-1000:]).decode(errors="replace")
        if text.startswith(("bwrap: ", "prlimit: ")) and not self.form:
            raise CannotJudge(f"the sandbox could not start the program: {text.strip()[:200]}")
        if (unlinked := _UNLINKED.search(text)) and not self.form:
            raise CannotJudge(
                f"the program cannot start: {unlinked[0][:200]}; repair its toolchain"
            )
        if fault.verdict is Verdict.RE and not self._has_replied:
            refuse_if_short_of_memory("the language's runtime")
        cause = self._program.read_cause(text) if fault.verdict is Verdict.RE else None
        return (crash(cause) if cause else fault)._replace(frames=self._program.read_stack(text))
