"""The search for a repair: single edits, likeliest first, and then pairs."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import chain, islice
from threading import Event

from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits import edits_of
from judge.diagnosis.repair.edits.editor import Constants, Edit, Editor
from judge.diagnosis.repair.evidence import marks_are_sound, touched_by
from judge.diagnosis.repair.marks import Marks
from judge.diagnosis.repair.proof import Judge
from judge.diagnosis.repair.rounds import rounds_for
from judge.diagnosis.repair.screening import Round, Screen, round_of
from judge.judging.worker import Worker
from judge.model.repair import Repair, Suspect
from judge.model.result import Result
from judge.model.signature import Case

_THREADS = min(os.cpu_count() or 1, 2)
_PLAIN, _LIKELY = 1.5, 2.5
_FIRST_BASES, _MOST_BASES = 3, 8
_SHARE_FOR_SINGLES = 0.7
_FAIR_SHARE, _SMALL_SHARE = 0.45, 1 / 6
"""Of a speed test's limit. A correct solution needs at most a third of it."""
_TIME_FOR_SPEED_S = 10
_WIDENINGS = 1, 16, 256
_UNCHANGED = Edit([], Suspect(0, ""), 0, None)


@dataclass
class Screened:
    edit: Edit
    failing: list[Case]
    passing: list[Case]
    is_slow: bool = False

    def after(self, round_: Round, marks: Sequence[bool]) -> "Screened":
        for case, is_right in zip(round_.cases, marks, strict=True):
            (self.passing if is_right else self.failing).append(case)
        return self


@dataclass
class Base:
    """A text to try edits on: the submission, or the submission after one edit that helps."""

    code: Code
    screen: Screen
    rounds: list[Round]
    edits: list[Edit]
    first: Edit | None = None
    killers: list[tuple[Round, bool]] = field(default_factory=list)
    """Inputs that edits failed only when they were judged, and whether for being slow."""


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
        self._is_not_judging = Event()
        """Screening waits for a proof, which has the better use for the machine."""
        self._is_not_judging.set()
        self._judge, self._maybe_slow = (
            Judge(result, allowance_s < _TIME_FOR_SPEED_S),
            list[Repair](),
        )
        self.found: Repair | None = None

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
                if not self.found:
                    self._settle_speed()
            finally:
                stop()
                self._is_not_judging.set()
                self._threads.shutdown(cancel_futures=True)

    def _in_order(self, root: Base) -> Iterator[tuple[Base, list[Screened]]]:
        """If time runs short, the likeliest pairs go before the unlikely single edits."""
        singles = self._screened(root, root.edits)
        for lot in singles:
            yield root, lot
            if self._is_late() and self._helpful:
                break
        if self._settle_speed():
            return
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
        if not control.cases:
            return rounds
        with screen.opened([_UNCHANGED]) as try_:
            for wider in _WIDENINGS:
                if try_([0], control._replace(steps=control.steps * wider // 4)) == [[True]]:
                    return [each._replace(steps=each.steps * wider) for each in rounds]
        return rounds

    def _bases(self, root: Base) -> Iterator[Base]:
        """The edits that mend most, but not all. Of those that mend the same, the likeliest."""
        if not root.code.dialect.switch:
            self._look_closer(root)
        seen: set[str] = set()
        while ranked := [each for each in self._helpful if repr(each.failing) not in seen]:
            best = min(ranked, key=lambda each: (-_share_right(each), each.edit.cost))
            seen.add(repr(best.failing))
            code = self._edited(root.code, best.edit)
            failing = sorted(best.failing, key=self._result.problem.signature.size)
            base = self._base(code, failing[:1], failing, best.passing)
            base.first = best.edit
            yield base

    def _look_closer(self, root: Base) -> None:
        """A script's second round waits until it is needed to rank the edits that only help."""
        second = root.rounds[1]
        early = [each for each in self._helpful if len(each.passing) < len(root.rounds[0].cases)]
        with root.screen.opened([each.edit for each in early]) as try_:
            for screened, marks in zip(early, try_(range(len(early)), second), strict=True):
                screened.after(second, marks)

    def _screened(self, base: Base, edits: Sequence[Edit]) -> Iterator[list[Screened]]:
        waiting: deque[Future[list[Screened]]] = deque()
        for lot in base.screen.lots(edits):
            waiting.append(self._threads.submit(copy_context().run, self._screen, base, lot))
            if len(waiting) >= _THREADS + (not base.code.dialect.switch):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()

    def _screen(self, base: Base, lot: Sequence[Edit]) -> list[Screened]:
        """Those that mend some of the failures, with how far they got."""
        first, *later = base.rounds
        self._is_not_judging.wait()
        with base.screen.opened(lot) as try_:
            found = {}
            for place, marks in enumerate(try_(range(len(lot)), first)):
                may_be_half = any(marks[:-1]) and (marks[-1] or lot[place].cost <= _PLAIN)
                if all(marks) or (may_be_half and not base.first):
                    found[place] = Screened(lot[place], [], []).after(first, marks)
            left = [p for p in found if base.code.dialect.switch or not found[p].failing]
            for round_ in later:
                self._is_not_judging.wait()
                for place, marks in zip(left, try_(left, round_), strict=True):
                    found[place].after(round_, marks)
                left = [place for place in left if not found[place].failing]
        self._tried += len(lot)
        return list(found.values())

    def _judge_any(self, base: Base, lot: Sequence[Screened]) -> bool:
        """Whether the search is over. Speed is settled last, since that takes long."""
        self._progress(f"looking for a repair: {self._tried:,} edits tried")
        known = 0
        for screened in lot:
            if not screened.failing and base.killers[known:]:
                self._kill_more(
                    base, [each for each in lot if not each.failing], base.killers[known:]
                )
                known = len(base.killers)
            if not screened.failing and self._glance_at(base, screened):
                return True
        if not base.first:
            self._helpful += (each for each in lot if each.failing and not each.is_slow)
        is_time = self._is_late() or not self._saves_work
        return is_time and self._settle_speed()

    def _glance_at(self, base: Base, screened: Screened) -> bool:
        edit = screened.edit
        self._progress(f"judging a repair of line {edit.suspect.line}")
        share = _FAIR_SHARE if self._saves_work else _SMALL_SHARE
        self._is_not_judging.clear()
        failure, slow_on = self._judge.at_a_glance(base.code.tree.replacing(edit.changes), share)
        if not failure:
            self.found = self._repair(base, edit)
            return True
        self._is_not_judging.set()
        killers = (
            [(round_of(self._result.problem, [failure.case]), bool(slow_on))]
            if failure.case
            else []
        )
        killers = [(round_, is_for_speed) for round_, is_for_speed in killers if round_.is_quick]
        base.killers += killers
        if slow_on and self._saves_work and self._allowance_s < _TIME_FOR_SPEED_S and killers:
            self._kill_more(base, [screened], killers)
        if slow_on and not screened.is_slow:
            self._maybe_slow.append(self._repair(base, edit))
        screened.failing += [failure.case] if failure.case else []
        screened.is_slow = bool(slow_on)
        return False

    def _kill_more(
        self, base: Base, left: Sequence[Screened], killers: Sequence[tuple[Round, bool]]
    ) -> None:
        """Steps tell at once what the clock took long to tell of an earlier edit."""
        with base.screen.opened([each.edit for each in left]) as try_:
            for round_, is_for_speed in killers:
                for screened, marks in zip(left, try_(range(len(left)), round_), strict=True):
                    screened.is_slow |= is_for_speed and not screened.failing and not all(marks)
                    screened.after(round_, marks)

    def _settle_speed(self) -> bool:
        """A slow repair will do if the file was slow already, or does nothing to be fast."""
        while self._maybe_slow:
            repair = self._maybe_slow.pop(0)
            if not self._saves_work and self._allowance_s < _TIME_FOR_SPEED_S:
                is_right = not self._judge.correctness(repair.text).failure
                self.found = repair if is_right else None
            else:
                failure, slow_on = self._judge.in_full(repair.text)
                may_be_slow = slow_on and (not self._saves_work or self._judge.was_slow(slow_on))
                if not failure or may_be_slow:
                    self.found = repair._replace(
                        too_slow_for=slow_on.family.name if slow_on else None
                    )
            if self.found:
                return True
        return False

    def _is_late(self) -> bool:
        return time.monotonic() - self._began_at > _SHARE_FOR_SINGLES * self._allowance_s

    def _repair(self, base: Base, edit: Edit) -> Repair:
        after = self._edited(base.code, edit)
        suspects, touches = [edit.suspect], set(touched_by(edit, base.code, after))
        if base.first:
            line = _line_before(self._code.text, base.code.text, edit.suspect.line)
            suspects = [base.first.suspect, edit.suspect._replace(line=line)]
            touches.update(touched_by(base.first, self._code, base.code))
        concerns = {each.concern for each in (base.first, edit) if each and each.concern}
        are_sound = marks_are_sound(after, concerns | touches)
        return Repair(after.text, suspects, frozenset(concerns), frozenset(touches), are_sound)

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
