"""Following a search from cell to cell: through its recursive calls, or through its own stack."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from judge.diagnosis.trace.grids import Grids
from judge.diagnosis.trace.memory import Memory
from judge.diagnosis.trace.recording import RawEvent
from judge.model.replay import Cell

_PEEKED_AT = re.compile(r"(\w+)(?:\[-1\]|\.at\(-1\)|\[\w+\.length ?- ?1\])")
_TAKING = re.compile(r"\b(pop|popleft|shift|heappop)\(")
_FLAT = "flat "
"""Before the name of a parameter that may be a cell as one number, which is less likely."""
_PUSHING = re.compile(r"append|push|extend|\+=")
_FROM_THE_FRONT = re.compile(r"popleft|shift|pop\(0\)")


@dataclass(eq=False)
class Visit:
    """One try of a cell. It is a step if the search stays there, and does not turn back at once."""

    parent: "Visit | None"
    start: int
    function: str
    choices: Mapping[str, Cell]
    """The cell that it may be, by the parameters that would then give it."""
    approached: Cell | None
    """The last cell that was read before it began."""
    end: int | None = None
    cell: Cell | None = None
    is_step: bool = False
    succeeds: bool = False
    leads_on: bool = False
    """Whether it tries another cell, or changes anything."""
    touched: list[Cell] = field(default_factory=list)

    @property
    def path(self) -> list[Cell]:
        """The steps so far, by their indexes as they were written."""
        steps: list[Cell] = []
        visit: Visit | None = self
        while visit:
            if visit.is_step and visit.cell:
                steps.append(visit.cell)
            visit = visit.parent
        return steps[::-1]


class Visits:
    def __init__(self, memory: Memory, grids: Grids, recursive: Collection[str], source: str):
        self._memory, self._grids, self._recursive = memory, grids, recursive
        self._lines = dict(enumerate(source.split("\n"), 1))
        self._peeked_at = [each for each in _PEEKED_AT.findall(source) if f"{each}.pop()" in source]
        """A stack whose items stay on it while they are worked on, so that it is the path."""
        self.all: list[Visit] = []
        self.now: Visit | None = None
        self._by_depth: dict[int, Visit] = {}
        self._has_recursed = False
        self._stacks: dict[int, list[tuple[Any, Visit | None]]] = {}
        """Each item of a list, with the visit that pushed it."""
        self._path: list[Visit] = []
        self._last_read: Cell | None = None

    @property
    def backtracks(self) -> bool:
        """Whether a visit ends only after all that it led to, which is not so with a queue."""
        return self._has_recursed or bool(self._peeked_at)

    def observe(self, moment: int, event: RawEvent, cell: Cell | None) -> None:
        """`cell` is the one that the event reads or writes."""
        depth, kind = len(self._memory.stack), event["kind"]
        if self.now and self.now.end is not None and self.now.function:
            self.now = self.now.parent
        if kind == "call" and event["name"] in self._recursive:
            if choices := dict(self._choices()):
                self._has_recursed = True
                self._by_depth[depth] = self._begin(self.now, moment, event["name"], choices)
        elif kind in ("return", "raise") and (visit := self._by_depth.pop(depth, None)):
            visit.end, visit.succeeds, self._last_read = moment, event.get("value") is True, None
        elif kind == "return" and self.now and not self.now.function and event["value"] is True:
            self.now.succeeds = True
        elif not self._has_recursed and self._grids.rows:
            for number in map(int, event.get("heap", ())):
                self._follow_the_stack(moment, number, self._lines.get(event["line"], ""))
        if self.now and self.now.function and self._memory.has_changed:
            self.now.leads_on = True
        if cell:
            self._last_read = cell
            if self.now:
                self.now.touched.append(cell)

    def settle_cells(self, indexes: Collection[str]) -> None:
        """Of each function's parameters, those count that name the cells that it goes on to use.

        `indexes` are the pairs of names that the code indexes a grid with, such as "r c".
        """
        scores = defaultdict[str, Counter[str]](Counter)
        for visit in self.all:
            for name, cell in visit.choices.items():
                score = self._fit(visit, cell)
                if name in indexes:
                    score += 6
                if name.startswith(_FLAT):
                    score -= 2
                scores[visit.function][name] += score
        for visit in self.all:
            ((name, score),) = scores[visit.function].most_common(1)
            visit.cell = visit.choices.get(name) if score >= 0 else None

    def _fit(self, visit: Visit, cell: Cell) -> int:
        """A search looks first at its own cell, or at a neighbour, and never far off the board."""
        gaps = [max(abs(r - cell[0]), abs(c - cell[1])) for r, c in visit.touched[:2]]
        is_near = all(-1 <= i <= side for i, side in zip(cell, self._grids.shape, strict=True))
        if not is_near and not self._grids.wrapped(cell):
            return -6
        score = 3 if 0 in gaps or cell == visit.approached else 0
        if gaps:
            score += 1 if gaps[0] <= 1 else -3
        return score

    def settle_steps(self, marks_during: Callable[[Visit], Collection[Cell]]) -> None:
        """`marks_during` gives the cells that became marked during a visit, or just before it."""
        for visit in self.all:
            cell = visit.cell and self._grids.wrapped(visit.cell)
            was_checked = visit.cell == visit.approached
            is_the_end = visit.succeeds and (visit.cell in visit.touched or not visit.function)
            goes_on = visit.leads_on or any(each != visit.cell for each in visit.touched)
            is_marked = cell in marks_during(visit)
            visit.is_step = bool(cell) and (goes_on or was_checked or is_the_end or is_marked)

    def _begin(
        self, parent: Visit | None, moment: int, function: str, choices: Mapping[str, Cell]
    ) -> Visit:
        self.now = Visit(parent, moment, function, choices, self._last_read)
        self.all.append(self.now)
        if parent:
            parent.leads_on = True
        return self.now

    def _choices(self) -> Iterator[tuple[str, Cell]]:
        """Likeliest first."""
        frame = self._memory.stack[-1]
        given = [(name, frame.variables.get(name)) for name in frame.parameters]
        return self._cells_in(given) if self._grids.rows else iter(())

    def _cells_in(self, given: Sequence[tuple[str, Any]]) -> Iterator[tuple[str, Cell]]:
        memory = self._memory
        pairs = [(a, b) for a, b in pairwise(given) if type(a[1]) is type(b[1]) is int]
        yield from ((f"{a} {b}", (row, column)) for (a, row), (b, column) in pairs)
        for name, value in given:
            last = (memory.items(value) or [None])[-1]
            is_data = type(value) is not str and not self._grids.of(value)
            if is_data and (cell := memory.as_cell(value) or memory.as_cell(last)):
                yield from ((name, cell), (f"{name} reversed", cell[::-1]))
        yield from ((f"{b} {a}", (row, column)) for (a, column), (b, row) in pairs)
        yield from ((_FLAT + n, divmod(v, self._grids.columns)) for n, v in given if type(v) is int)

    def _follow_the_stack(self, moment: int, number: int, line: str) -> None:
        kind, items = self._memory.heap[number]
        if kind != "list" or self._grids.of({"ref": number}):
            return
        if self._peeked_at:
            variables = self._memory.stack[-1].variables
            if {"ref": number} in map(variables.get, self._peeked_at):
                self._follow_the_path(moment, items)
            return
        held = self._stacks.setdefault(number, [])
        old = [item for item, _ in held]
        if len(items) == len(old) - 1 and _TAKING.search(line):
            is_first = items == old[1:] and (items != old[:-1] or _FROM_THE_FRONT.search(line))
            item, pusher = held.pop(0 if is_first else -1)
            if choices := self._cells_of(item, re.findall(r"\w+", line.partition("=")[0])):
                if self.now:
                    self.now.end = moment
                self._begin(pusher, moment, "", choices)
        else:
            is_pushed = items[: len(old)] == old and _PUSHING.search(line)
            del held[len(old) if is_pushed else 0 :]
            held += ((item, self.now if is_pushed else None) for item in items[len(held) :])

    def _follow_the_path(self, moment: int, items: Sequence[Any]) -> None:
        while len(self._path) > len(items):
            left = self._path.pop()
            left.end, self.now = moment, left.parent
        for item in items[len(self._path) :]:
            if choices := self._cells_of(item):
                self._path.append(self._begin(self.now, moment, "", choices))
                self._path[-1].leads_on = True

    def _cells_of(self, item: Any, names: Sequence[str] = ()) -> dict[str, Cell]:
        """`names` end with those that it is unpacked into, if it is."""
        parts = self._memory.items(item) if type(item) is not str else None
        if parts and all(map(self._memory.as_cell, parts)):  # It is a whole path.
            parts = parts[-1:]
        fields = self._memory.entries(item)
        parts = parts or [item]
        if len(names) < len(parts):
            names = list(map(str, range(len(parts))))
        return dict(self._cells_in(fields or list(zip(names[-len(parts) :], parts, strict=True))))
