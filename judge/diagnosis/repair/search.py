"""The search for a repair: single edits, likeliest first, and then pairs."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain, islice
from typing import NamedTuple

from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits import edits_of
from judge.diagnosis.repair.edits.editor import Constants, Edit, Editor
from judge.diagnosis.repair.evidence import concerns_of
from judge.diagnosis.repair.marks import Marks
from judge.diagnosis.repair.proof import prove, was_slow
from judge.diagnosis.repair.rounds import rounds_for
from judge.diagnosis.repair.screening import Round, Screen, round_of
from judge.judging.worker import Worker
from judge.model.repair import Repair, Suspect
from judge.model.result import Result
from judge.model.signature import Case

_THREADS = min(os.cpu_count() or 1, 2)
_LIKELY = 2.5
_FIRST_BASES, _MOST_BASES = 3, 8
_SHARE_FOR_SINGLES = 0.55
_MOST_WIDENINGS, _WIDER = 2, 16
_UNCHANGED = Edit([], Suspect(0, ""), 0, None)


class Screened(NamedTuple):
    edit: Edit
    is_worth_judging: bool
    failing: list[Case]
    passing: list[Case]


@dataclass
class Base:
    """A text to try edits on: the submission, or the submission after one edit that helps."""

    code: Code
    screen: Screen
    rounds: list[Round]
    edits: list[Edit]
    first: Edit | None = None
    killers: list[Case] = field(default_factory=list)
    """Inputs that edits got wrong only when they were judged."""


class Search:
    def __init__(
        self,
        result: Result,
        constants: Constants,
        allowance_s: float,
        progress: Callable[[str], None],
    ) -> None:
        self._result, self._constants, self._progress = result, constants, progress
        self._began_at, self._allowance_s = time.monotonic(), allowance_s
        self._stack, self._idle = ExitStack(), list[Worker]()
        self._helpful: list[Screened] = []
        self._tried = 0
        self.found: Repair | None = None
        """The best so far. One that is slow is kept until one that is not turns up."""

    def run(
        self, code: Code, failing: Sequence[Case], passing: Sequence[Case], stop: Callable[[], None]
    ) -> None:
        """`stop` must make whatever waits for a process give up."""
        failure = self._result.failure
        assert failure and failure.case
        self._code, self._saves_work = code, Marks(code).saves_work
        with self._stack, ThreadPoolExecutor(_THREADS) as self._threads:
            try:
                shown = [*failure.earlier, failure.case]
                crash_lines = [frame.line for frame in failure.frames[-1:]]
                root = self._base(code, shown, failing, passing, crash_lines)
                for base, lot in self._in_order(root):
                    if self._judge_any(base, lot):
                        return
            finally:
                stop()

    def _in_order(self, root: Base) -> Iterator[tuple[Base, list[Screened]]]:
        """If time runs short, the likeliest pairs go before the unlikely single edits."""
        singles = self._screened(root, root.edits)
        for lot in singles:
            yield root, lot
            is_late = time.monotonic() - self._began_at > _SHARE_FOR_SINGLES * self._allowance_s
            if is_late and self._helpful:
                break
        bases: list[Base] = []
        later = self._bases(root)
        for base in islice(later, _FIRST_BASES):
            bases.append(base)
            likely = [edit for edit in base.edits if edit.cost <= _LIKELY]
            yield from ((base, lot) for lot in self._screened(base, likely))
        yield from ((root, lot) for lot in singles)
        for base in chain(bases, islice(later, _MOST_BASES - _FIRST_BASES)):
            rest = [edit for edit in base.edits if edit.cost > _LIKELY or base not in bases]
            yield from ((base, lot) for lot in self._screened(base, rest))

    def _base(
        self,
        code: Code,
        shown: Sequence[Case],
        failing: Sequence[Case],
        passing: Sequence[Case],
        crash_lines: Sequence[int] = (),
    ) -> Base:
        screen = Screen(self._result.submission, code, self._idle, self._stack)
        making = self._threads.submit(
            copy_context().run, self._rounds, screen, shown, failing, passing
        )
        edits = edits_of(Editor(code, self._constants), crash_lines)
        return Base(code, screen, making.result(), edits)

    def _rounds(
        self,
        screen: Screen,
        shown: Sequence[Case],
        failing: Sequence[Case],
        passing: Sequence[Case],
    ) -> list[Round]:
        """With more steps, if the submission itself needs more than the reference suggests."""
        rounds = rounds_for(self._result.problem, shown, failing, passing)
        control = round_of(self._result.problem, passing[len(passing) // 2 :][:1])
        with screen.opened([_UNCHANGED]) if control.cases else ExitStack() as try_:
            for widenings in range(_MOST_WIDENINGS + 1) if control.cases else ():
                wider = _WIDER**widenings
                if try_([0], control._replace(steps=control.steps * wider // 4)) == [[True]]:
                    return [each._replace(steps=each.steps * wider) for each in rounds]
        return rounds

    def _bases(self, root: Base) -> Iterator[Base]:
        """The edits that mend most, but not all. Of those that mend the same, the likeliest."""
        seen: set[str] = set()
        while ranked := [each for each in self._helpful if repr(each.failing) not in seen]:
            best = min(ranked, key=lambda each: (-_share_right(each), each.edit.cost))
            seen.add(repr(best.failing))
            code = self._edited(root.code, best.edit)
            failing = sorted(best.failing, key=self._result.problem.signature.size)
            base = self._base(code, failing[:1], failing, best.passing)
            base.first = best.edit
            yield base

    def _screened(self, base: Base, edits: Sequence[Edit]) -> Iterator[list[Screened]]:
        waiting: deque[Future[list[Screened]]] = deque()
        for lot in base.screen.lots(edits):
            waiting.append(self._threads.submit(copy_context().run, self._screen, base, lot))
            if len(waiting) == _THREADS:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def _screen(self, base: Base, lot: Sequence[Edit]) -> list[Screened]:
        """Those that mend the failure, with how far they got."""
        found = {place: Screened(edit, True, [], []) for place, edit in enumerate(lot)}
        with base.screen.opened(lot) as try_:
            left = list(found)
            killers = [round_of(self._result.problem, base.killers[-4:])] if base.killers else []
            for number, round_ in enumerate([*base.rounds, *killers]):
                marked = dict(zip(left, try_(left, round_), strict=True))
                for place, marks in marked.items():
                    for case, is_right in zip(round_.cases, marks, strict=True):
                        (found[place].passing if is_right else found[place].failing).append(case)
                # One that mends only some of the first round may be half of a pair.
                may_help = number == 0 and not base.first
                left = [
                    p
                    for p, marks in marked.items()
                    if (any(marks[:-1]) if may_help else not found[p].failing)
                ]
                found = {p: found[p] for p in (left if number == 0 else found)}
        self._tried += len(lot)
        return [each._replace(is_worth_judging=not each.failing) for each in found.values()]

    def _judge_any(self, base: Base, lot: Iterable[Screened]) -> bool:
        """Whether the search is over."""
        self._progress(f"looking for a repair: {self._tried:,} edits tried")
        for screened in lot:
            if screened.is_worth_judging and self._judge(base, screened):
                return True
            if not base.first and screened.failing:
                self._helpful.append(screened)
        return self.found is not None

    def _judge(self, base: Base, screened: Screened) -> bool:
        edit, result = screened.edit, self._result
        text = base.code.tree.replacing(edit.changes)
        self._progress(f"judging a repair of line {edit.suspect.line}")
        glance = self._allowance_s < 10 and not self._saves_work
        failure, slow_on = prove(result, text, glance)
        if failure and failure.case:
            screened.failing.append(failure.case)
            base.killers.append(failure.case)
        if failure or (
            slow_on and (self.found or (self._saves_work and not was_slow(result, slow_on)))
        ):
            return False
        self.found = self._repair(base, edit)._replace(
            too_slow_for=slow_on.family.name if slow_on and not glance else None
        )
        return not slow_on or glance

    def _repair(self, base: Base, edit: Edit) -> Repair:
        after = self._edited(base.code, edit)
        suspects, concerns = [edit.suspect], concerns_of(edit, base.code, after)
        if base.first:
            line = _line_before(self._code.text, base.code.text, edit.suspect.line)
            suspects = [base.first.suspect, edit.suspect._replace(line=line)]
            concerns |= concerns_of(base.first, self._code, base.code)
        return Repair(after.text, suspects, frozenset(concerns))

    def _edited(self, code: Code, edit: Edit) -> Code:
        return Code(code.tree.replacing(edit.changes), code.language, code.signature)


def _share_right(screened: Screened) -> float:
    return len(screened.passing) / (len(screened.passing) + len(screened.failing))


def _line_before(old: str, new: str, line: int) -> int:
    """Where a line of the new text was, or would have been, in the old one."""
    matcher = SequenceMatcher(None, old.split("\n"), new.split("\n"), autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        if new_start < line <= new_end:
            return max(min(start + line - new_start, end), 1)
    return line
