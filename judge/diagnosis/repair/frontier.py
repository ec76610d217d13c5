"""Which edits the search for a repair tries next: a best-first order over drafts and batches."""

import time
from collections import deque
from collections.abc import Sequence

from judge.diagnosis.repair.building import batches
from judge.diagnosis.repair.candidates import candidates, editor_for
from judge.diagnosis.repair.drafts import Draft
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.probes import ProbeResults
from judge.model.repair import Cost
from judge.model.result import Result

_MOST_EDITS, _MOST_DRAFTS_EDITED = 6, 16
_SHARE_FOR_SINGLE_EDITS = 0.5


class EditQueue:
    """The edits of one draft that have yet to be tried, in batches."""

    def __init__(self, draft: Draft, edits: Sequence[Edit]) -> None:
        self.edits, self._batches = edits, batches(draft.variants, edits)
        self.waiting = deque[list[Edit]]()
        self._prioritised_lines = set[int]()

    def prioritise(self, good: Edit) -> None:
        """Where one edit does well, the right one is likely to be on the same line."""
        if good.line not in self._prioritised_lines:
            self._prioritised_lines.add(good.line)
            on_its_line = (each for each in self.edits if each.line == good.line)
            self.waiting.appendleft([each for each in on_its_line if each.cost >= good.cost])

    def peek(self) -> list[Edit]:
        if not self.waiting:
            self.waiting.append(next(self._batches, []))
        return self.waiting[0]


class Frontier:
    def __init__(self, result: Result, root: Draft, allowance_s: float) -> None:
        self._result, self._root = result, root
        self._late_at = time.monotonic() + _SHARE_FOR_SINGLE_EDITS * allowance_s
        self._queues: dict[Draft, EditQueue] = {}
        self.drafts: list[Draft] = []
        """Those that do better than the file, and may be edited further."""

    def take_a_batch(self) -> tuple[Draft, list[Edit]] | None:
        draft = self._next_draft()
        return (draft, self._queues[draft].waiting.popleft()) if draft else None

    def has_an_equal(self, outcomes: ProbeResults, cost: int) -> bool:
        """Whether a draft does just the same, and is no more far-fetched or is being edited."""
        twin = next((each for each in self.drafts if each.outcomes == outcomes), None)
        return twin is not None and (twin in self._queues or twin.cost <= cost)

    def queue_of(self, draft: Draft) -> EditQueue:
        if draft not in self._queues:
            failure, mistake, crash = self._result.failure, self._result.mistake, draft.crash_lines
            if failure and not draft.parent:
                crash = [failure.line] if failure.line else []
            editor = editor_for(draft.code, self._result.problem)
            edits = candidates(editor, mistake.repair if mistake else None, crash)
            self._queues[draft] = EditQueue(draft, list(filter(draft.leaves_alone, edits)))
        return self._queues[draft]

    def _next_draft(self) -> Draft | None:
        """Single edits come first, except that the remote ones wait for a step that helps."""
        batch = self.queue_of(self._root).peek()
        if batch and batch[0].cost < Cost.REMOTE and time.monotonic() < self._late_at:
            return self._root
        waiting = [draft for draft, queue in self._queues.items() if queue.peek()]
        if len(self._queues) <= _MOST_DRAFTS_EDITED:
            fresh = (each for each in self.drafts if each not in self._queues)
            waiting += (each for each in fresh if len(each.lineage) < _MOST_EDITS)
        waiting.sort(key=self._priority, reverse=True)
        return next((each for each in waiting if self.queue_of(each).peek()), None)

    def _priority(self, draft: Draft) -> float:
        """It falls as the edits that a draft has left grow more far-fetched."""
        hope = draft.promise if draft.parent else max([0.2, *(e.promise for e in self.drafts)]) / 2
        next_cost = self._queues[draft].peek()[0].cost if draft in self._queues else 0
        return hope - 0.04 * next_cost**2 * max(draft.gain, 0.3)
