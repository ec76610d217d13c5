"""The search for a repair. It keeps each edit that makes more answers right, and builds on it."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from contextvars import copy_context
from functools import partial
from typing import TypeVar

from judge.diagnosis.repair.confining import DOES_NOT_RUN_CONFINED, NotSearched
from judge.diagnosis.repair.drafts import AppliedEdit, Draft
from judge.diagnosis.repair.frontier import Frontier
from judge.diagnosis.repair.probes import ProbeResult, Probes
from judge.diagnosis.repair.proof import Proof, is_for_speed
from judge.diagnosis.repair.review import is_acceptable, removals_around
from judge.diagnosis.repair.screening import Screen, Screened, progress
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.marks import Marks
from judge.model.result import Result

T = TypeVar("T")
THREADS = min(os.cpu_count() or 1, 2)


class Search:
    """What it has found stays in `frontier` and `repaired`, so it may be cancelled at any time."""

    def __init__(
        self, result: Result, root: Draft, probes: Probes, screen: Screen, allowance_s: float
    ) -> None:
        self._result, self._root, self._probes, self._screen = result, root, probes, screen
        self._proof = Proof(result, Marks(root.code))
        self.frontier = Frontier(result, root, allowance_s)
        self.repaired: Draft | None = None
        self.text, self.steps = "", list[AppliedEdit]()
        """Those of the repair, without any step that it does not need."""

    def run(self, threads: Executor, answered: Sequence[int], say: Callable[[str], None]) -> None:
        """`answered` are probes that the file itself answers, so its copy must answer them too."""
        baseline = _start(threads, partial(self._screen.baseline, self._root.variants, answered))
        self.frontier.queue_of(self._root)  # The edits are made while the baseline runs.
        self._root.outcomes = baseline.result()
        self._refuse_if_the_copy_crashes(answered)
        running, tried = deque[tuple[Draft, Future[list[Screened]]]](), 0
        while not self.repaired:
            while len(running) < THREADS and (taken := self.frontier.take_a_batch()):
                draft, batch = taken
                work = partial(self._screen.screened, draft.variants, draft.outcomes, batch)
                running.append((draft, _start(threads, work)))
                tried += len(batch)
            if not running:
                return
            say(f"looking for a repair: {tried:,} edits tried")
            draft, screening = running.popleft()
            self._take(draft, screening.result())
        self._drop_needless_steps()

    def _refuse_if_the_copy_crashes(self, answered: Sequence[int]) -> None:
        ended = ProbeResult(False, crash="ended")
        found = [
            self._root.outcomes.get(n, ended) for n in answered if n not in self._probes.given_up
        ]
        if found and all(each.crash and not each.ran_away for each in found):
            raise NotSearched(DOES_NOT_RUN_CONFINED)

    def _take(self, parent: Draft, found: Sequence[Screened]) -> None:
        perfect = [each for each in found if each.is_perfect]
        for place, screened in enumerate(perfect):
            known = len(self._probes.all)
            if any(self._prove(parent, each) for each in self._in_its_place(parent, screened)):
                return
            rest = [each.edit for each in perfect[place + 1 :]]
            if rest and len(self._probes.all) > known:
                # The input that stopped this one may stop the others too, for far less.
                self.frontier.queue_of(parent).waiting.appendleft(rest)
                break
        wrong = sum(not each.is_right for each in parent.outcomes.values())
        for screened in found:
            if not screened.is_perfect:
                self._keep(parent, screened)
            does_well = 2 * progress(parent.outcomes, screened.outcomes) > wrong
            if does_well and self._result.submission.language.is_script:
                self.frontier.queue_of(parent).prioritise(screened.edit)

    def _in_its_place(self, parent: Draft, screened: Screened) -> Iterator[Screened]:
        removals = removals_around(screened.edit, self.frontier.queue_of(parent).edits)
        if removals and not self._proof.saves_work:
            found = self._screen.screened(parent.variants, parent.outcomes, removals)
            yield from (each for each in found if each.is_perfect)
        yield screened

    def _prove(self, parent: Draft, screened: Screened) -> bool:
        edit, outcomes, _ = screened
        code = parent.code.edited(edit.changes)
        if not is_acceptable(self._root.code, code):
            return False
        draft = Draft(code, outcomes, parent, edit)
        failed = self._proof.objection(code)
        if not failed:
            self.repaired, self.text, self.steps = draft, code.text, draft.steps
        elif failed.failure and failed.failure.case:
            number = self._probes.add(failed.failure.case)
            if not is_for_speed(failed):
                self._keep(parent, Screened(edit, outcomes | {number: ProbeResult(False)}))
        return not failed

    def _keep(self, parent: Draft, screened: Screened) -> None:
        """Of the drafts that do alike, only the likeliest is kept."""
        edit, outcomes, _ = screened
        if progress(parent.outcomes, outcomes) <= 0:
            return
        if self.frontier.has_an_equal(outcomes, parent.cost + 1 + edit.cost):
            return
        code = parent.code.edited(edit.changes)
        if is_acceptable(self._root.code, code):
            gain = progress(self._root.outcomes, outcomes) / max(len(self._root.outcomes), 1)
            self.frontier.drafts.append(Draft(code, outcomes, parent, edit, gain))

    def _drop_needless_steps(self) -> None:
        """An early edit may only have hidden a fault that a later one mends."""
        for step in self.steps[:-1]:
            text, code = step.undone_in(self.text), self._root.code
            if text and not self._proof.objection(Code(text, code.language, code.signature)):
                self.text, self.steps = text, [each for each in self.steps if each != step]


def _start(threads: Executor, work: Callable[[], T]) -> Future[T]:
    """With this thread's confinement and deadline."""
    return threads.submit(copy_context().run, work)
