"""One process for one submission, fed many cases and restarted only after a crash or a timeout."""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from judge import process
from judge.model.errors import CannotJudge
from judge.model.program import (
    DoesNotBuild,
    Fault,
    Form,
    Prepare,
    Program,
    Reply,
    Run,
    Source,
    ran_away,
)
from judge.model.signature import Case, Signature
from judge.model.verdict import Verdict
from judge.process.cancelling import stop_if_cancelled
from judge.worker.meter import MEMORY_BYTES, POLL_S, Meter
from judge.worker.pipes import MAX_REPLY_BYTES, Prints, Replies, Requests
from judge.worker.replies import crash, left_in_place, parse_reply

LOAD_LIMIT_S = 5.0
"""For a file's top-level code, such as a demo. No test is charged for it."""

_SLOW_BATCH_S = 0.3
"""Until then the judge keeps still: work on a sibling core would stretch the worker's CPU time."""

IsSettled = Callable[[Sequence[Reply]], bool]


class Worker:
    def __init__(self, program: Program | Fault, signature: Signature, folder: Path) -> None:
        """A fault in place of the program, which did not build, is the outcome of every run."""
        self._program, self._signature, self._folder = program, signature, folder
        self._process: _Process | None = None
        self._loaded = False
        self.form: Form = {}

    def start(self) -> "_Process":
        """Let the runtime start up while the judge does other work."""
        assert isinstance(self._program, Program)
        if self._process is None:
            self._process = _Process(self._program, self._folder)
        return self._process

    def run(
        self,
        cases: Sequence[Case],
        limit_s: float,
        repeats: int = 1,
        long_prints: bool = False,
        is_settled: IsSettled = lambda _: False,
    ) -> Run:
        """Call the submission on each case in turn, until one gives no answer.

        A slow batch is cut short once `is_settled` says that the replies so far are enough.
        """
        if isinstance(self._program, Fault):
            return Run([], self._program, 0.0, {})
        if not self._loaded:
            loading = self.start().ask("load", 1, LOAD_LIMIT_S)
            if loading.fault:
                self.close()
                return Run([], replace(loading.fault, while_loading=True), 0.0, loading.printed)
            self._loaded = True
        names = self._signature.inputs
        batch = [[case[name] for name in names] for case in cases]
        request = json.dumps(batch, separators=(",", ":"))
        if repeats > 1:
            request = f"repeat {repeats}\n{request}"
        answers: list[Reply] = []

        def answered(replies: Sequence[Reply]) -> Sequence[Reply]:
            if not self._signature.in_place:
                return replies
            new = slice(len(answers), len(replies))
            answers.extend(map(partial(left_in_place, self._signature), cases[new], replies[new]))
            return answers[: len(replies)]

        run = self.start().ask(
            request, len(cases), limit_s, long_prints, lambda replies: is_settled(answered(replies))
        )
        run = replace(run, replies=answered(run.replies))
        self.form = self.start().form
        # A runaway call leaves its peak of memory behind, for the next test to be blamed for.
        if self.start().ended or (run.fault and ran_away(run.fault.verdict, run.fault.kind)):
            self.close()
        return run

    def close(self) -> None:
        """End the process. A later run starts a fresh one."""
        if self._process:
            self._process.end()
        self._process, self._loaded = None, False


@contextmanager
def open_worker(prepare: Prepare, source: Source, signature: Signature) -> Iterator[Worker]:
    """A worker in a temporary folder. Both are gone afterwards."""
    with tempfile.TemporaryDirectory(prefix="gridkata-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        try:
            program: Program | Fault = prepare(source, signature, folder)
        except DoesNotBuild as error:
            program = error.fault
        scratch = folder / "scratch"
        scratch.mkdir()
        with closing(Worker(program, signature, scratch)) as worker:
            if isinstance(program, Program):
                worker.start()
            yield worker


class _Process:
    def __init__(self, program: Program, folder: Path) -> None:
        self.ended = False
        self.form: Form = {}
        self._program = program
        self._child = process.start(program, folder, MEMORY_BYTES)
        self._requests = Requests(self._child.stdin)
        self._replies = Replies(self._child.stderr)
        self._prints = Prints(self._child.stdout)

    def ask(
        self,
        request: str,
        calls: int,
        limit_s: float,
        long_prints: bool = False,
        is_settled: IsSettled = lambda _: False,
    ) -> Run:
        meter = Meter(self._child, limit_s, self._program.overhead_bytes)
        self._prints.long = long_prints
        self._replies.begin_batch()
        self._requests.send(request)
        replies: list[Reply] = []
        last_words: list[bytes] = []
        reported = imposed = None
        while len(replies) < calls and not (reported or imposed):
            stop_if_cancelled()
            lines = self._replies.take(POLL_S)
            for line in lines:
                message = parse_reply(line)
                if message is None:
                    last_words.append(line)
                elif isinstance(message, Fault):
                    reported = message
                elif isinstance(message, Reply):
                    replies.append(message)
                else:
                    self.form = message
            with meter.judges_turn():
                is_over = meter.cpu_s > _SLOW_BATCH_S and not reported and is_settled(replies)
            if is_over:
                self.end()
                return Run(replies[:calls], None, meter.cpu_s, self._prints.take(calls))
            imposed = meter.poll() or (None if lines else self._death())
        broken_limit = meter.read()
        fault = reported or imposed or broken_limit
        if fault is None:
            return Run(replies[:calls], None, meter.cpu_s, self._prints.take(calls))
        if imposed and not reported:
            fault = self._stop(imposed, last_words)
        elif not reported:
            self.end()
        # A limit that is found broken after the last reply is charged to the last call.
        del replies[calls - 1 :]
        awaited = 2 * calls if self.ended else len(replies) + 1
        return Run(replies, fault, meter.cpu_s, self._prints.take(awaited))

    def end(self) -> None:
        if not self.ended:
            self._child.end()
            self._requests.close()
            self.ended = True

    def _death(self) -> Fault | None:
        """Why no reply can come any more, if that is so."""
        if self._replies.overflowed:
            message = f"Its answers were larger than {MAX_REPLY_BYTES // 2**20} MB."
            return Fault(Verdict.WA, "oversized", message)
        ending = self._child.ending(wait_s=0.5 if self._replies.closed else 0.0)
        if ending:
            return Fault(Verdict.RE, ending, f"Its process ended without an answer: {ending}.")
        if self._replies.closed:
            return Fault(Verdict.RE, "closed", "It closed the channel that carries its answers.")
        return None

    def _stop(self, fault: Fault, last_words: list[bytes]) -> Fault:
        """End the process, and find out which line it had reached."""
        self._child.abort()
        self.end()
        while lines := self._replies.take(wait_s=0.2):
            last_words += lines
        text = b"\n".join(last_words[-1000:]).decode(errors="replace")
        if text.startswith(("bwrap: ", "prlimit: ")) and not self.form:
            raise CannotJudge(f"the sandbox could not start the program: {text.strip()[:200]}")
        cause = self._program.read_cause(text) if fault.verdict is Verdict.RE else None
        return replace(crash(cause) if cause else fault, frames=self._program.read_stack(text))
