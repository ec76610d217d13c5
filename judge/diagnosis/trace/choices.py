"""Showing the path of a search that has no board: each choice, and its undoing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from judge.diagnosis.trace.memory import Memory, number_of
from judge.diagnosis.trace.recording import RawEvent
from judge.model.replay import Event


class Choices:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._changes: list[tuple[Event, dict[int, str]]] = []
        """Each event that changes containers, with what to say of each, by its number."""
        self._stores: dict[int | None, int] = {}
        """The lists in which the latest event replaces one item, and its index."""
        self._touched: set[int] = set()

    def look_ahead(self, raw: RawEvent) -> None:
        """Called before the memory takes the event."""
        self._stores, self._touched = {}, set(map(int, raw.get("heap", ())))
        for number, (kind, parts) in raw.get("heap", {}).items():
            _, before = self._memory.heap.get(int(number), (kind, []))
            if kind == "list" and len(parts) == len(before):
                differing = [place for place, part in enumerate(parts) if part != before[place]]
                if len(differing) == 1:
                    self._stores[int(number)] = differing[0]

    def observe(self, event: Event) -> None:
        memory = self._memory
        if event.text or not memory.has_changed or not event.depth:
            return
        said = {}
        for name, value in memory.named(memory.stack[-1]):
            if (number := number_of(value)) is None:
                continue
            if store := self._store_in(name, value):
                said[number] = store
            elif number in self._touched and name in (changed := event.variables or {}):
                said[number] = f"{name} is {changed[name]}"
        self._changes.append((event, said))

    def describe(self, growth: Mapping[int, Sequence[tuple[int, Any]]]) -> None:
        """The path is the list that most often gains a plain item. Without one, all are shown."""
        gains = Counter(
            number
            for number, added in growth.items()
            for _, item in added
            if self._memory.heap[number][0] == "list" and number_of(item) is None
        )
        named = {number for _, said in self._changes for number in said}
        paths = [number for number, _ in gains.most_common() if number in named][:1]
        for event, said in self._changes:
            if texts := [text for number, text in said.items() if number in paths or not paths]:
                event.kind, event.text = "choice", f"Now {', '.join(texts)}."

    def _store_in(self, name: str, value: Any) -> str | None:
        """Such as `board[1][3] is "Q"`, since a whole board is too long to show."""
        rows = enumerate(self._memory.items(value) or ())
        for label, held in (name, value), *((f"{name}[{row}]", each) for row, each in rows):
            if (place := self._stores.get(number_of(held))) is not None:
                item = (self._memory.items(held) or [])[place]
                return f"{label}[{place}] is {self._memory.text(item)}"
        return None
