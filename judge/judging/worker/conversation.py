"""One process for one submission, fed many cases and restarted only after a crash or a timeout."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from judge.judging.worker.exchange import Exchange
from judge.judging.worker.requests import BatchRequest, IsSettled, WorkerRequest
from judge.model.errors import unsupported
from judge.model.problem import Problem
from judge.model.program import (
    MEMORY_BYTES,
    DoesNotBuild,
    Form,
    Limit,
    NoAnswer,
    Prepare,
    Program,
    Reply,
    Run,
    Source,
    ran_away,
)
from judge.model.signature import Case, Signature
from judge.model.submission import Submission
from judge.system import process
from judge.system.process import ahead
from judge.system.process.child import Child
from judge.system.process.folders import sweep

LOAD_LIMIT_S = 5.0
"""For a file's top-level code, such as a demo. No test is charged for it."""
_VARIANTS_AT_ONCE, _MOST_IMPORTS_LEFT_OUT = 50, 10


class Worker:
    def __init__(self, program: Program | NoAnswer, problem: Problem, folder: Path) -> None:
        """A fault in place of the program, which did not build, is the outcome of every run."""
        self._program, self._problem, self._folder = program, problem, folder
        self._process: Exchange | None = None
        self._spare: Child | None = None
        self._loaded = self._is_used = False
        self.form: Form = {}
        self.has_repeated = False
        """Whether calls have been repeated in this process, for timing."""

    @property
    def refused_lines(self) -> Collection[int] | None:
        """Those that the compiler mentioned, if the file did not build."""
        return self._program.lines if isinstance(self._program, NoAnswer) else None

    @property
    def is_running(self) -> bool:
        return self._process is not None

    def start(self, started: Child | None = None) -> Exchange:
        """Let the runtime start up while the judge does other work."""
        assert isinstance(self._program, Program)
        if self._process is None:
            child, self._spare = started or self._spare or self._new_child(), None
            self._process, self._is_used = Exchange(self._program, child), False
        return self._process

    def keep_a_spare(self) -> None:
        """Start the next process now, so that nobody need wait for it."""
        self._spare = self._spare or self._new_child()

    def _new_child(self) -> Child:
        assert isinstance(self._program, Program)
        return process.start(self._program, self._folder, MEMORY_BYTES)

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
        self.has_repeated |= limit.repeats > 1
        run = self.start().ask(request, limit, long_prints, is_settled)
        self.form = {**self.form, **self.start().form}
        self._refuse_if_a_library_is_missing(run.fault)
        # A runaway call leaves its peak of memory behind, for the next test to be blamed for.
        if self.start().ended or (run.fault and ran_away(run.fault.verdict, run.fault.kind)):
            self.renew()
        return run

    def run_variants(
        self, variants: Sequence[int | str], cases: Sequence[Case], steps: int, limit_s: float
    ) -> list[list[Reply | NoAnswer]]:
        """How each variant does on each case, as far as its process lives.

        A variant is a number or a whole text. Each case is a batch, so that a crash ends no more.
        """
        batch, found = BatchRequest(self._problem, cases), list[list[Reply | NoAnswer]]()
        lines = "\n".join(BatchRequest(self._problem, [case]).line for case in cases)
        while len(found) < len(variants):
            if self._load():
                return found + [[] for _ in variants[len(found) :]]
            waiting = variants[len(found) :][:_VARIANTS_AT_ONCE]
            requests = [f"variant {steps} {json.dumps(each)}\n{lines}" for each in waiting]
            for replies in self.start().ask_each(requests, len(cases), limit_s):
                found.append(
                    [
                        batch.as_answer(place, each) if isinstance(each, Reply) else each
                        for place, each in enumerate(replies)
                    ]
                )
            if self.start().ended:
                self.renew()
        return found

    def count_lines(self, case: Case, limit: Limit) -> int | None:
        """How many of its own lines a call runs, in a harness that can count them."""
        request = WorkerRequest(f"count {BatchRequest(self._problem, [case]).line}")
        replies = (self._load() or self.start().ask(request, limit)).replies
        if not replies or self.start().ended:
            self.renew()
        return replies[0].value if replies and type(replies[0].value) is int else None

    def failed_checks(self, text: str, limit: Limit) -> list[tuple[int, str]]:
        """The line of each assertion in the text that fails, and why. The file is not loaded."""
        if isinstance(self._program, NoAnswer):
            return []
        run = self.start().ask(WorkerRequest(f"checks {json.dumps(text)}"), limit)
        with suppress(IndexError, TypeError, ValueError):
            return [(int(line), str(why)) for line, why in run.replies[0].value]
        return []

    def record(self, calls: Sequence[Case], most: Mapping[str, int], limit: Limit) -> Run:
        """One reply, which holds the events of the last call. It must be the worker's only run."""
        limits = json.dumps(most, separators=(",", ":"))
        line = f"trace {limits} {BatchRequest(self._problem, calls).line}"
        return self._load() or self.start().ask(WorkerRequest(line), limit)

    def _load(self) -> Run | None:
        """The outcome of every run, if the file does not load."""
        if isinstance(self._program, NoAnswer):
            return Run([], self._program, 0.0, {})
        if not self._loaded:
            loading = self.start().ask(WorkerRequest("load"), Limit(LOAD_LIMIT_S))
            self._is_used = True
            self._refuse_if_a_library_is_missing(loading.fault)
            if loading.fault:
                self.renew()
                return Run([], loading.fault._replace(while_loading=True), 0.0, loading.printed)
            self._loaded = True
        return None

    def _refuse_if_a_library_is_missing(self, fault: NoAnswer | None) -> None:
        assert isinstance(self._program, Program)
        if fault and (lack := self._program.read_missing_library(fault.message)):
            raise unsupported(fault.frames[-1].line if fault.frames else None, lack)

    def reload(self) -> None:
        """Have the next run begin with the top-level code, in a harness that can do that again."""
        self._loaded = False

    def renew(self) -> None:
        """Have the next run made in a process that has seen no other."""
        if self._process and self._is_used:
            self._process.end()
            self._process, self._loaded, self.has_repeated = None, False, False

    def close(self) -> None:
        if self._spare:
            self._spare.discard()
        self._spare, self._is_used = None, True
        self.renew()


@contextmanager
def open_worker(submission: Submission, prepare: Prepare | None = None) -> Iterator[Worker]:
    """A worker in a temporary folder. Both are gone afterwards."""
    source, language = submission.without_snippets, submission.language
    signature = submission.problem.signature
    if signature.is_class and not language.finds_its_parts:
        from judge.languages.owners import as_named_in
        from judge.languages.parsing import Tree

        signature = as_named_in(Tree(language.grammar, source.text), signature)
    with ahead.claimed() as (folder, started):
        build = partial(_prepared, prepare or language.prepare, signature, folder)
        program, absent = build(source), list[str]()
        if isinstance(program, NoAnswer):
            program, absent = _without_missing_imports(program, language.grammar, source, build)
        # A neighbour may have been mistaken for a companion.
        if isinstance(program, NoAnswer) and source.companions and not language.is_script:
            alone = build(source._replace(companions=()))
            program = alone if isinstance(alone, Program) else program
        with closing(Worker(program, submission.problem, folder / ahead.SCRATCH)) as worker:
            if absent:
                worker.form = {"missing_imports": absent}
            if isinstance(program, Program):
                worker.start(started(program))
            sweep()
            yield worker


def _without_missing_imports(
    refusal: NoAnswer, grammar: str, source: Source, build: Callable[[Source], Program | NoAnswer]
) -> tuple[Program | NoAnswer, list[str]]:
    """If it builds without them, the solution does not use them. Otherwise the refusal stands."""
    from judge.languages.absent import without_the_import

    last, absent = refusal, list[str]()
    for _ in range(_MOST_IMPORTS_LEFT_OUT):
        if (text := without_the_import(source.text, grammar, last, absent)) is None:
            break
        source = source._replace(text=text)
        if isinstance(built := build(source), Program):
            return built, absent
        last = built
    return refusal, []


def _prepared(
    prepare: Prepare, signature: Signature, folder: Path, source: Source
) -> Program | NoAnswer:
    try:
        if not source.text.strip():
            raise DoesNotBuild("signature", "The file is empty.")
        return prepare(source, signature, folder)
    except DoesNotBuild as error:
        return error.fault
