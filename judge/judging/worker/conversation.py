"""One process for one submission, fed many cases and restarted only after a crash or a timeout."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from judge.judging.worker.exchange import Exchange
from judge.judging.worker.requests import BatchRequest, IsSettled, Request
from judge.languages.pasted import without_snippets
from judge.model.errors import lacking
from judge.model.problem import Problem
from judge.model.program import (
    DoesNotBuild,
    Form,
    Limit,
    NoAnswer,
    Prepare,
    Program,
    Reply,
    Run,
    ran_away,
)
from judge.model.signature import Case
from judge.model.submission import Submission
from judge.system.process.folders import sweep, temporary_folder

LOAD_LIMIT_S = 5.0
"""For a file's top-level code, such as a demo. No test is charged for it."""
_VARIANTS_AT_ONCE = 50


class Worker:
    def __init__(self, program: Program | NoAnswer, problem: Problem, folder: Path) -> None:
        """A fault in place of the program, which did not build, is the outcome of every run."""
        self._program, self._problem, self._folder = program, problem, folder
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
        limit: Limit,
        long_prints: bool = False,
        is_settled: IsSettled = lambda _: False,
    ) -> Run:
        """Call the submission on each case in turn, until one gives no answer.

        A slow batch is cut short once `is_settled` says that the replies so far are enough.
        """
        if refusal := self._load():
            return refusal
        request = BatchRequest(self._problem, cases, limit.repeats)
        run = self.start().ask(request, limit, long_prints, is_settled)
        self.form = {**self.form, **self.start().form}
        self._refuse_if_lacking(run.fault)
        # A runaway call leaves its peak of memory behind, for the next test to be blamed for.
        if self.start().ended or (run.fault and ran_away(run.fault.verdict, run.fault.kind)):
            self.close()
        return run

    def run_variants(
        self, variants: Sequence[int | str], cases: Sequence[Case], steps: int, limit_s: float
    ) -> list[list[Reply]]:
        """Each variant's replies, up to its first fault. A variant is a number or a whole text."""
        batch, found = BatchRequest(self._problem, cases), list[list[Reply]]()
        while len(found) < len(variants):
            if self._load():
                return found + [[] for _ in variants[len(found) :]]
            waiting = variants[len(found) :][:_VARIANTS_AT_ONCE]
            requests = [f"variant {steps} {json.dumps(each)}\n{batch.line}" for each in waiting]
            for replies in self.start().ask_each(requests, len(cases), limit_s):
                found.append([batch.as_answer(*each) for each in enumerate(replies)])
            if self.start().ended:
                self.close()
        return found

    def count_lines(self, case: Case, limit: Limit) -> int | None:
        """How many of its own lines a call runs, in a harness that can count them."""
        request = Request(f"count {BatchRequest(self._problem, [case]).line}")
        replies = (self._load() or self.start().ask(request, limit)).replies
        if not replies or self.start().ended:
            self.close()
        return replies[0].value if replies and type(replies[0].value) is int else None

    def _load(self) -> Run | None:
        """The outcome of every run, if the file does not load."""
        if isinstance(self._program, NoAnswer):
            return Run([], self._program, 0.0, {})
        if not self._loaded:
            loading = self.start().ask(Request("load"), Limit(LOAD_LIMIT_S))
            self._refuse_if_lacking(loading.fault)
            if loading.fault:
                self.close()
                return Run([], loading.fault._replace(while_loading=True), 0.0, loading.printed)
            self._loaded = True
        return None

    def _refuse_if_lacking(self, fault: NoAnswer | None) -> None:
        assert isinstance(self._program, Program)
        if fault and (lack := self._program.read_lack(fault.message)):
            raise lacking(fault.frames[-1].line if fault.frames else None, lack)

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
    with temporary_folder() as folder:
        try:
            if not source.text.strip():
                raise DoesNotBuild("signature", "The file is empty.")
            program: Program | NoAnswer = prepare(source, signature, folder)
        except DoesNotBuild as error:
            program = error.fault
        scratch = folder / "scratch"
        scratch.mkdir()
        with closing(Worker(program, submission.problem, scratch)) as worker:
            if isinstance(program, Program):
                worker.start()
            sweep()
            yield worker
