"""The search for a repair. It keeps each edit that makes more answers right, and builds on it."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial

from judge.diagnosis.repair.building import batches
from judge.diagnosis.repair.candidates import candidates, editor_for
from judge.diagnosis.repair.confining import DOES_NOT_RUN_CONFINED, NotSearched
from judge.diagnosis.repair.drafts import AppliedEdit, Draft
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.leads import promise_of
from judge.diagnosis.repair.probes import ProbeResult, Probes
from judge.diagnosis.repair.proof import Proof, is_for_speed
from judge.diagnosis.repair.review import is_acceptable, removals_around
from judge.diagnosis.repair.screening import Screen, Screened, progress
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.marks import Marks
from judge.model.repair import Cost
from judge.model.result import Result

THREADS = min(os.cpu_count() or 1, 2)
_MOST_EDITS, _MOST_DRAFTS_EDITED = 6, 16
_SHARE_FOR_SINGLE_EDITS = 0.5


class _Queue:
    """The edits of one draft that have yet to be tried."""

    def __init__(self, draft: Draft, edits: Sequence[Edit]) -> None:
        self.edits, self._batches = edits, batches(draft.variants, edits)
        self.waiting, self._prioritised = deque[list[Edit]](), set[int]()

    def prioritise(self, good: Edit) -> None:
        """Where one edit does well, the right one is likely to be on the same line."""
        others = [each for each in self.edits if each.line == good.line and each.cost >= good.cost]
        if good.line not in self._prioritised:
            self._prioritised.add(good.line)
            self.waiting.appendleft(others)

    def peek(self) -> list[Edit]:
        if not self.waiting:
            self.waiting.append(next(self._batches, []))
        return self.waiting[0]


class Search:
    """What it has found stays in `drafts` and `repaired`, so it may be cancelled at any time."""

    def __init__(
        self, result: Result, root: Draft, probes: Probes, screen: Screen, allowance_s: float
    ) -> None:
        self._result, self._root, self._probes, self._screen = result, root, probes, screen
        self._late_at = time.monotonic() + _SHARE_FOR_SINGLE_EDITS * allowance_s
        self._proof, self._queues = Proof(result, Marks(root.code)), dict[Draft, _Queue]()
        self.drafts: list[Draft] = []
        self.repaired: Draft | None = None
        self.text, self.steps = "", list[AppliedEdit]()
        """Those of the repair, without any step that it does not need."""

    def run(
        self, threads: ThreadPoolExecutor, answered: Sequence[int], say: Callable[[str], None]
    ) -> None:
        """`answered` are probes that the file itself answers, so its copy must answer them too."""
        root = self._root
        measuring = partial(self._screen.baseline, root.variants, answered)
        baseline = threads.submit(copy_context().run, measuring)
        self._queue_of(root)
        root.outcomes = baseline.result()
        kept = (number for number in answered if number not in self._probes.given_up)
        crashes = [root.outcomes.get(number, ProbeResult(False, crash="ended")) for number in kept]
        if crashes and all(each.crash and not each.ran_away for each in crashes):
            raise NotSearched(DOES_NOT_RUN_CONFINED)
        running, tried = deque[tuple[Draft, Future[list[Screened]]]](), 0
        while not self.repaired:
            while len(running) < THREADS and (draft := self._next_draft()):
                batch = self._queues[draft].waiting.popleft()
                work = partial(self._screen.screened, draft.variants, draft.outcomes, batch)
                running.append((draft, threads.submit(copy_context().run, work)))
                tried += len(batch)
            if not running:
                return
            say(f"looking for a repair: {tried:,} edits tried")
            draft, screening = running.popleft()
            self._take(draft, screening.result())
        self._drop_needless_steps()

    def _next_draft(self) -> Draft | None:
        """Single edits come first, except that the remote ones wait for a step that helps."""
        batch = self._queue_of(self._root).peek()
        if batch and batch[0].cost < Cost.REMOTE and time.monotonic() < self._late_at:
            return self._root

        waiting = [draft for draft, queue in self._queues.items() if queue.peek()]
        if len(self._queues) <= _MOST_DRAFTS_EDITED:
            fresh = (each for each in self.drafts if each not in self._queues)
            waiting += (each for each in fresh if len(each.lineage) < _MOST_EDITS)
        waiting.sort(key=self._priority, reverse=True)
        return next((each for each in waiting if self._queue_of(each).peek()), None)

    def _priority(self, draft: Draft) -> float:
        """It falls as the edits that a draft has left grow more far-fetched."""
        hope = promise_of(draft) if draft.parent else max([0.2, *map(promise_of, self.drafts)]) / 2
        next_cost = self._queues[draft].peek()[0].cost if draft in self._queues else 0
        return hope - 0.04 * next_cost**2 * max(draft.gain, 0.3)

    def _queue_of(self, draft: Draft) -> _Queue:
        if draft not in self._queues:
            failure, mistake, crash = self._result.failure, self._result.mistake, draft.crash_lines
            if failure and not draft.parent:
                crash = [failure.line] if failure.line else []
            editor = editor_for(draft.code, self._result.problem)
            edits = candidates(editor, mistake.repair if mistake else None, crash)
            self._queues[draft] = _Queue(draft, list(filter(draft.leaves_alone, edits)))
        return self._queues[draft]

    def _take(self, parent: Draft, found: Sequence[Screened]) -> None:
        perfect = [each for each in found if each.is_perfect]
        for place, screened in enumerate(perfect):
            known = len(self._probes.all)
            if any(self._prove(parent, each) for each in self._in_its_place(parent, screened)):
                return
            rest = [each.edit for each in perfect[place + 1 :]]
            if rest and len(self._probes.all) > known:
                # The input that stopped this one may stop the others too, for far less.
                self._queues[parent].waiting.appendleft(rest)
                break
        wrong = sum(not each.is_right for each in parent.outcomes.values())
        for screened in found:
            if not screened.is_perfect:
                self._keep(parent, screened)
            does_well = 2 * progress(parent.outcomes, screened.outcomes) > wrong
            if does_well and self._result.submission.language.is_script:
                self._queues[parent].prioritise(screened.edit)

    def _in_its_place(self, parent: Draft, screened: Screened) -> Iterator[Screened]:
        removals = removals_around(screened.edit, self._queues[parent].edits)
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
        twin = next((each for each in self.drafts if each.outcomes == outcomes), None)
        if twin and (twin in self._queues or twin.cost <= parent.cost + 1 + edit.cost):
            return
        code = parent.code.edited(edit.changes)
        if is_acceptable(self._root.code, code):
            gain = progress(self._root.outcomes, outcomes) / max(len(self._root.outcomes), 1)
            self.drafts.append(Draft(code, outcomes, parent, edit, gain))

    def _drop_needless_steps(self) -> None:
        """An early edit may only have hidden a fault that a later one mends."""
        for step in self.steps[:-1]:
            text, code = step.undone_in(self.text), self._root.code
            if text and not self._proof.objection(Code(text, code.language, code.signature)):
                self.text, self.steps = text, [each for each in self.steps if each != step]
