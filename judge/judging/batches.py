"""Comparing what a submission did with what it should have done."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, tee
from typing import Any, NamedTuple

from judge.catalog.hidden_tests import reference_solver
from judge.judging.worker import IsSettled, Worker
from judge.model.differences import describe
from judge.model.problem import Flaw, Problem
from judge.model.program import CPU, Form, Limit, NoAnswer, Reply, Run
from judge.model.result import Failure, Note
from judge.model.signature import Case
from judge.model.size import size
from judge.model.spelling import spell
from judge.model.verdict import Verdict

BOARD_LEFT_DIRTY = "board_left_dirty"
_WORTH_KEEPING_BYTES = 2**17


class Checked(NamedTuple):
    """A batch, up to its first failure."""

    passed: int
    cpu_s: float
    failure: Failure | None
    dirty: tuple[Case, Reply] | None
    """The smallest call that changed its input."""
    idle_s: float
    replies: Sequence[Reply]

    @property
    def timed_out(self) -> bool:
        return bool(self.failure and self.failure.kind == CPU)


class Checker(NamedTuple):
    worker: Worker
    problem: Problem
    strict: bool = False

    def check(
        self,
        cases: Sequence[Case],
        limit: Limit,
        known: Iterable[Any] | None = None,
    ) -> Checked:
        """`known` are the right answers, if they need not be worked out anew."""
        early, answers = tee(reference_solver(self.problem)(cases) if known is None else known)
        run = self.worker.run(cases, limit, is_settled=self._watch(cases, early))
        failures = ((i, each) for i, each in enumerate(self.mark(cases, run, answers)) if each)
        passed, failure = next(failures, (len(cases), None))
        assert failure or len(run.replies) == len(cases), "a batch passed before it was finished"
        changes = [
            (case, reply) for case, reply in zip(cases, run.replies, strict=False) if reply.changed
        ]
        dirty = min(changes, key=lambda change: size(change[0]), default=None)
        kept = run.replies if run.reply_bytes < _WORTH_KEEPING_BYTES else ()
        return Checked(passed, run.cpu_s, failure, dirty, run.idle_s, kept)

    def mark(
        self, cases: Sequence[Case], run: Run, answers: Iterable[Any]
    ) -> Iterator[Failure | None]:
        """How each call of a run went, with None for a right answer."""
        for place, expected in enumerate(islice(answers, len(run.replies) + bool(run.fault))):
            if place < len(run.replies):
                failure = self._failure_in(cases[place], expected, run.replies[place])
            else:
                assert run.fault
                failure = _failure_of(run.fault, cases[place], expected)
            yield failure and failure._replace(printed=run.printed.get(place, ""))

    def _watch(self, cases: Sequence[Case], answers: Iterator[Any]) -> IsSettled:
        """A batch is settled by its first failure."""
        marked, failed = 0, False

        def has_failed(replies: Sequence[Reply]) -> bool:
            nonlocal marked, failed
            new, marked = slice(marked, len(replies)), len(replies)
            failed = failed or any(
                self._failure_in(case, next(answers), reply)
                for case, reply in zip(cases[new], replies[new], strict=False)
            )
            return failed

        return has_failed

    def _failure_in(self, case: Case, expected: Any, reply: Reply) -> Failure | None:
        return failure_in(self.problem, case, expected, reply, self.strict)


def failure_in(
    problem: Problem, case: Case, expected: Any, reply: Reply, strict: bool = False
) -> Failure | None:
    if not problem.is_right(case, expected, reply.value):
        flaw = describe(problem, case, expected, reply.value)
    elif strict and reply.changed:
        message = "The answer is right, but --strict asks for the input to be left as it was."
        flaw = Flaw(BOARD_LEFT_DIRTY, message)
    else:
        return None
    return Failure(Verdict.WA, flaw.kind, flaw.message, case, expected, reply.value)


def _failure_of(fault: NoAnswer, case: Case, expected: Any) -> Failure:
    if fault.verdict is Verdict.CE:
        return Failure(fault.verdict, fault.kind, fault.message, frames=fault.frames)
    if fault.while_loading:
        message = f"{fault.message} This was in the file's top-level code, before any test."
        return Failure(fault.verdict, fault.kind, message, frames=fault.frames)
    return Failure(
        fault.verdict,
        fault.kind,
        fault.message,
        case,
        expected,
        frames=fault.frames,
        values=fault.values,
    )


def note_change(case: Case, reply: Reply) -> Note:
    name = next((name for name in case if name in reply.changed), next(iter(case)))
    before, after = spell(case[name], 50), spell(reply.changed.get(name), 50)
    text = f"It changed its {name} from {before} to {after}, which a caller would not expect."
    return Note(BOARD_LEFT_DIRTY, text)


def notes_on(form: Form) -> list[Note]:
    notes = []
    if form.get("pauses"):
        text = (
            "Its breakpoint was ignored, since there is no debugger here. `kata debug` stops at it."
        )
        notes.append(Note("breakpoint_ignored", text))
    if names := form.get("python_2"):
        text = (
            f"It uses Python 2's {', '.join(map(str, names))}. The judge put Python 3's in place."
        )
        notes.append(Note("python_2", text))
    return notes
