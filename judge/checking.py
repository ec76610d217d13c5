"""Comparing what a submission did with what it should have done."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, tee
from typing import Any

from judge.cases import Solver
from judge.model.program import Fault, Reply, Run
from judge.model.result import Failure, Note
from judge.model.signature import Case, Signature
from judge.model.size import size
from judge.model.spelling import spell
from judge.model.verdict import Verdict
from judge.worker import IsSettled, Worker

BOARD_LEFT_DIRTY = "board_left_dirty"


@dataclass(frozen=True)
class Checked:
    """A batch, up to its first failure."""

    passed: int
    cpu_s: float
    failure: Failure | None
    dirty: tuple[Case, Reply] | None
    """The smallest call that changed its input."""


@dataclass(frozen=True)
class Checker:
    worker: Worker
    signature: Signature
    solve: Solver
    strict: bool = False

    def check(
        self,
        cases: Sequence[Case],
        limit_s: float,
        repeats: int = 1,
        known: Iterable[Any] | None = None,
    ) -> Checked:
        """`known` are the right answers, if they need not be worked out anew."""
        early, answers = tee(self.solve(cases) if known is None else known)
        run = self.worker.run(cases, limit_s, repeats, is_settled=self._watch(cases, early))
        failures = ((i, each) for i, each in enumerate(self.mark(cases, run, answers)) if each)
        passed, failure = next(failures, (len(cases), None))
        changes = [
            (case, reply) for case, reply in zip(cases, run.replies, strict=False) if reply.changed
        ]
        dirty = min(changes, key=lambda change: size(change[0]), default=None)
        return Checked(passed, run.cpu_s, failure, dirty)

    def mark(
        self, cases: Sequence[Case], run: Run, answers: Iterable[Any]
    ) -> Iterator[Failure | None]:
        """How each call of a run went, with None for a right answer."""
        for place, expected in enumerate(islice(answers, len(run.replies) + bool(run.fault))):
            if place < len(run.replies):
                failure = self._fault_in(cases[place], expected, run.replies[place])
            else:
                assert run.fault
                failure = _failure_of(run.fault, cases[place], expected)
            yield failure and replace(failure, printed=run.printed.get(place, ""))

    def _watch(self, cases: Sequence[Case], answers: Iterator[Any]) -> IsSettled:
        """A batch is settled by its first failure."""
        marked, failed = 0, False

        def has_failed(replies: Sequence[Reply]) -> bool:
            nonlocal marked, failed
            new, marked = slice(marked, len(replies)), len(replies)
            failed = failed or any(
                self._fault_in(case, next(answers), reply)
                for case, reply in zip(cases[new], replies[new], strict=False)
            )
            return failed

        return has_failed

    def _fault_in(self, case: Case, expected: Any, reply: Reply) -> Failure | None:
        if not self.signature.same_answer(expected, reply.value):
            kind, message = _describe_difference(self.signature, case, expected, reply.value)
        elif self.strict and reply.changed:
            kind = BOARD_LEFT_DIRTY
            message = "The answer is right, but --strict asks for the input to be left as it was."
        else:
            return None
        return Failure(Verdict.WA, kind, message, case, expected, reply.value)


def _failure_of(fault: Fault, case: Case, expected: Any) -> Failure:
    if fault.verdict is Verdict.CE:
        return Failure(fault.verdict, fault.kind, fault.message, frames=fault.frames)
    if fault.while_loading:
        message = f"{fault.message} This was in the file's top-level code, before any test."
        return Failure(fault.verdict, fault.kind, message, frames=fault.frames)
    return Failure(fault.verdict, fault.kind, fault.message, case, expected, frames=fault.frames)


def note_change(case: Case, reply: Reply) -> Note:
    name = next((name for name in case if name in reply.changed), next(iter(case)))
    before, after = spell(case[name], 50), spell(reply.changed.get(name), 50)
    text = f"It changed its {name} from {before} to {after}, which a caller would not expect."
    return Note(BOARD_LEFT_DIRTY, text)


def _describe_difference(
    signature: Signature, case: Case, expected: Any, got: Any
) -> tuple[str, str]:
    """The kind of a wrong answer, and a sentence about it."""
    subject = "It"
    if signature.method and isinstance(got, list) and len(got) == len(expected):
        call = next(i for i, value in enumerate(got) if value != expected[i])
        argument = spell(case[signature.method.feed][call])
        subject = f"Call {call + 1:,}, {signature.method.name}({argument}),"
        expected, got = expected[call], got[call]
    if not signature.returns.holds(got):
        advice = (
            " Does every branch reach a return?" if got in (None, {"object": "undefined"}) else ""
        )
        wanted = signature.returns.in_words()
        return "type", f"{subject} returned {spell(got, 50)}, which is not {wanted}.{advice}"
    if signature.any_order:
        return _describe_members(expected, got)
    kind = "order" if isinstance(got, list) else "less" if got < expected else "more"
    return kind, f"{subject} returned {spell(got, 50)} where {spell(expected, 50)} is right."


def _describe_members(expected: list[Any], got: list[Any]) -> tuple[str, str]:
    wanted, given = Counter(map(spell, expected)), Counter(map(spell, got))
    differences = {
        "missing": list(wanted - given),
        "extra": [member for member in given if member not in wanted],
        "repeated": [member for member in given - wanted if member in wanted],
    }
    parts = [
        f"{kind.capitalize()}: {', '.join(members[:4])}"
        + (f" and {len(members) - 4:,} more." if len(members) > 4 else ".")
        for kind, members in differences.items()
        if members
    ]
    return next((kind for kind, members in differences.items() if members), "other"), " ".join(
        parts
    )
