"""One process for one submission, fed many cases and restarted only after a crash or a timeout."""

import json
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from judge.judging.worker.exchange import Exchange, IsSettled
from judge.judging.worker.replies import left_in_place
from judge.languages.pasted import without_snippets
from judge.model.program import (
    DoesNotBuild,
    Form,
    NoAnswer,
    Prepare,
    Program,
    Reply,
    Run,
    ran_away,
)
from judge.model.signature import Case, Signature
from judge.model.submission import Submission

LOAD_LIMIT_S = 5.0
"""For a file's top-level code, such as a demo. No test is charged for it."""
_VARIANTS_AT_ONCE = 50


class Worker:
    def __init__(self, program: Program | NoAnswer, signature: Signature, folder: Path) -> None:
        """A fault in place of the program, which did not build, is the outcome of every run."""
        self._program, self._signature, self._folder = program, signature, folder
        self._process: Exchange | None = None
        self._loaded = False
        self.form: Form = {}

    @property
    def refused_lines(self) -> Collection[int] | None:
        """Those that the compiler mentioned, if the file did not build."""
        return self._program.lines if isinstance(self._program, NoAnswer) else None

    def start(self) -> Exchange:
        """Let the runtime start up while the judge does other work."""
        assert isinstance(self._program, Program)
        if self._process is None:
            self._process = Exchange(self._program, self._folder)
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
        if refusal := self._load():
            return refusal
        request = self._request(cases)
        if repeats > 1:
            request = f"repeat {repeats}\n{request}"

        as_answer = partial(self._as_answer, cases)
        run = self.start().ask(request, len(cases), limit_s, long_prints, is_settled, as_answer)
        self.form = {**self.form, **self.start().form}
        # A runaway call leaves its peak of memory behind, for the next test to be blamed for.
        if self.start().ended or (run.fault and ran_away(run.fault.verdict, run.fault.kind)):
            self.close()
        return run

    def run_variants(
        self, variants: Sequence[int | str], cases: Sequence[Case], steps: int, limit_s: float
    ) -> list[list[Reply]]:
        """Each variant's replies, up to its first fault. A variant is a number or a whole text."""
        batch, found = self._request(cases), list[list[Reply]]()
        while len(found) < len(variants):
            if self._load():
                return found + [[] for _ in variants[len(found) :]]
            waiting = variants[len(found) :][:_VARIANTS_AT_ONCE]
            requests = [f"variant {steps} {json.dumps(each)}\n{batch}" for each in waiting]
            for replies in self.start().ask_each(requests, len(cases), limit_s):
                found.append([self._as_answer(cases, *each) for each in enumerate(replies)])
            if self.start().ended:
                self.close()
        return found

    def _load(self) -> Run | None:
        """The outcome of every run, if the file does not load."""
        if isinstance(self._program, NoAnswer):
            return Run([], self._program, 0.0, {})
        if not self._loaded:
            loading = self.start().ask("load", 1, LOAD_LIMIT_S)
            if loading.fault:
                self.close()
                return Run([], loading.fault._replace(while_loading=True), 0.0, loading.printed)
            self._loaded = True
        return None

    def _request(self, cases: Sequence[Case]) -> str:
        names = self._signature.keys
        batch = [[case[name] for name in names] for case in cases]
        return json.dumps(batch, separators=(",", ":"), check_circular=False)

    def _as_answer(self, cases: Sequence[Case], place: int, reply: Reply) -> Reply:
        return left_in_place(self._signature, cases[place], reply)

    def reload(self) -> None:
        """Have the next run begin with the top-level code, in a harness that can do that again."""
        self._loaded = False

    def close(self) -> None:
        """End the process. A later run starts a fresh one."""
        if self._process:
            self._process.end()
        self._process, self._loaded = None, False


@contextmanager
def open_worker(submission: Submission, prepare: Prepare | None = None) -> Iterator[Worker]:
    """A worker in a temporary folder. Both are gone afterwards."""
    source, signature = without_snippets(submission), submission.problem.signature
    prepare = prepare or submission.language.prepare
    with tempfile.TemporaryDirectory(prefix="gridkata-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        try:
            if not source.text.strip():
                raise DoesNotBuild("signature", "The file is empty.")
            program: Program | NoAnswer = prepare(source, signature, folder)
        except DoesNotBuild as error:
            program = error.fault
        scratch = folder / "scratch"
        scratch.mkdir()
        with closing(Worker(program, signature, scratch)) as worker:
            if isinstance(program, Program):
                worker.start()
            yield worker
