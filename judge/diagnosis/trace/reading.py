"""Making a recording's raw events into ones about the board, the marks, the path and the trie."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from string import ascii_lowercase
from typing import Any

from judge.diagnosis.syntax.caches import caches_in
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.trace.choices import Choices
from judge.diagnosis.trace.grids import MISSING, Contents, FoundGrid, Grids
from judge.diagnosis.trace.marks import NONE, Cells, VisitedCells
from judge.diagnosis.trace.memory import SELF, Memory, number_of
from judge.diagnosis.trace.recording import RawEvent
from judge.diagnosis.trace.tries import Tries
from judge.diagnosis.trace.visits import Visit, Visits
from judge.model.replay import Cell, Event

_FRAME_EVENTS = "call", "return", "raise"


class Reading:
    """A moment is a place in `events`. Those that have no text are dropped later."""

    def __init__(
        self, code: Code, board: Sequence[Sequence[Any]], has_words: bool, answer: Sequence[Any]
    ) -> None:
        self._code, self.memory = code, Memory(code.dialect)
        self.grids = Grids(self.memory, board)
        self.visits = Visits(self.memory, self.grids, {c.name for c in code.searches}, code.text)
        cached = {each.subject for each in caches_in(code)}
        self._marks = VisitedCells(self.memory, self.grids, code.text, answer, cached)
        bits = "" if board else "01"
        self._tries = Tries(self.memory, ascii_lowercase if has_words else bits)
        self._choices = Choices(self.memory) if code.searches and not board else None
        self._cell: Cell | None = None
        self._last_reached: list[Cell | None] = []
        self.events: list[Event] = []
        self.visit_at: list[Visit | None] = []
        self.growth: dict[int, list[tuple[int, Any]]] = {}
        """By a container's number: each moment at which it gained an item, and that item."""
        self.returned: Any = None
        self._board: FoundGrid | None = None
        self._changes: Contents = {}
        self._shown: list[dict[str, str]] = []
        self._marked: dict[int, Cells] = {}
        self._marked_from: list[int] = []

    def read(self, recorded: Sequence[RawEvent]) -> None:
        for raw in recorded:
            self._take(raw)
        self.visits.settle_cells({f"{each.row} {each.column}" for each in self._code.cells})
        starts = [visit.start for visit in self.visits.all]

        def around(moment: int) -> list[Cell | None]:
            place = bisect_right(starts, moment)
            near = self.visit_at[moment], *self.visits.all[max(place - 1, 0) : place + 1]
            busy = self._last_reached[moment], *(visit.cell for visit in near if visit)
            return [cell and self.grids.wrapped(cell) for cell in busy]

        holder, self._marked = self._marks.chosen(starts[0] if starts else 0, around)
        self._marked_from = list(self._marked)
        self.visits.settle_steps(self._marks_during)
        self._add_the_marks(holder)
        self._add_the_path()
        if self._choices:
            self._choices.describe(self.growth)

    def marks_at(self, moment: int) -> Cells:
        place = bisect_right(self._marked_from, moment)
        return self._marked[self._marked_from[place - 1]] if place else NONE

    def stays_marked(self, cell: Cell, start: int, end: int) -> bool:
        return all(
            cell in marks for marks in [self.marks_at(start), *self._marks_between(start, end)]
        )

    def _marks_between(self, start: int, end: int) -> list[Cells]:
        first, last = (bisect_right(self._marked_from, each) for each in (start, end))
        return [self._marked[moment] for moment in self._marked_from[first:last]]

    def _marks_during(self, visit: Visit) -> Cells:
        soon = self._marks_between(visit.start, visit.end or visit.start + 100)[:2]
        return NONE.union(*soon) - self.marks_at(visit.start)

    def _take(self, raw: RawEvent) -> None:
        memory, moment, kind = self.memory, len(self.events), raw["kind"]
        self._note_growth(moment, raw)
        if self._choices:
            self._choices.look_ahead(raw)
        memory.apply(raw)
        event = Event(kind, raw["line"], len(memory.stack) - 1)
        if kind == "call" and not event.depth:
            self.grids.note_the_inputs([raw.get("variables", {}).get(n) for n in raw["parameters"]])
        trie, node = self._tries.words, self._tries.at
        self._tries.observe(raw)
        if (
            kind in _FRAME_EVENTS
            or "heap" in raw
            or self._marks.may_be_among(raw.get("variables", {}))
        ):
            self._marks.observe(moment)
        reached = self.grids.cell_at(raw) if "at" in raw else None
        if reached:
            self._cell = reached[1]
        self.visits.observe(moment, raw, reached and reached[1])
        if kind in _FRAME_EVENTS:
            self._describe_the_frame(event, raw)
        elif reached and reached[0].is_board:
            self._describe_the_access(event, *reached)
        elif reached:
            self._describe_the_table(event, *reached)
        self._describe_the_trie(event, trie, node)
        if kind != "get":
            event.variables = self._changed_variables(kind) or None
        if self._choices:
            self._choices.observe(event)
        for each in self._with_the_board(event, raw):
            self.events.append(each)
            self.visit_at.append(self.visits.now)
            self._last_reached.append(self._cell)

    def _note_growth(self, moment: int, raw: RawEvent) -> None:
        for number, (kind, parts) in raw.get("heap", {}).items():
            _, before = self.memory.heap.get(int(number), (kind, []))
            if kind in ("list", "set") and len(parts) == len(before) + 1:
                new = parts[-1] if kind == "list" else next(p for p in parts if p not in before)
                self.growth.setdefault(int(number), []).append((moment, new))

    def _text(self, value: Any) -> str:
        number, prefixes = number_of(value), self._tries.prefixes
        if number in prefixes:
            return f'<node "{prefixes[number]}">' if prefixes[number] else "<root>"
        if self.grids.given and value == self.grids.given.value:
            return "<board>"
        return self.memory.cached(self.memory.text, value)

    def _describe_the_frame(self, event: Event, raw: RawEvent) -> None:
        frame = self.memory.stack[-1]
        if event.kind == "call":
            given = [
                frame.variables[p]
                for p in frame.parameters
                if p in frame.variables and p not in SELF
            ]
            event.call = f"{frame.name}({', '.join(map(self._text, given))})"
            event.called_from = raw["from"]
            event.text = f"{'Resume' if raw.get('resumes') else 'Call'} {event.call}."
            event.kind = "resume" if raw.get("resumes") else "call"
        elif event.kind == "raise":
            event.value, event.text = raw["error"], f"{frame.name} raises {raw['error']}."
        else:
            event.kind, self.returned = "yield" if raw.get("yields") else "return", raw["value"]
            event.value = "" if raw["value"] is None else self._text(raw["value"])
            event.text = " ".join(filter(None, [frame.name, f"{event.kind}s", event.value])) + "."

    def _describe_the_access(self, event: Event, grid: FoundGrid, cell: Cell) -> None:
        self._board, event.cell, where = grid, cell, spelled(cell)
        event.kind = "read" if event.kind == "get" else "write"
        real = self.grids.wrapped(cell) if grid.margin == 0 else cell
        contents = self.grids.contents(grid)
        if real not in contents:
            event.text = f"{event.kind.capitalize()} {where}, which is off the board."
            return
        event.value = self.memory.text(contents[real])
        if real != cell:
            where += f", which Python takes as {spelled(real)}"
        if grid != self.grids.given:
            where += " of a copy of the board"
        event.text = f"{event.kind.capitalize()} {event.value} at {where}."

    def _describe_the_table(self, event: Event, grid: FoundGrid, cell: Cell) -> None:
        """One of flags is drawn as marks instead."""
        value = self.grids.contents(grid).get(cell)
        if type(value) is int:
            event.kind, event.cell = "fetch" if event.kind == "get" else "store", cell
            verb, event.value = "Read" if event.kind == "fetch" else "Write", str(value)
            event.text = f"{verb} {value} at {spelled(cell)} of a table."

    def _describe_the_trie(self, event: Event, before: dict[str, bool], node: str | None) -> None:
        words, at = self._tries.words, self._tries.at
        prefixes = {} if words is before else {**before, **words}
        changes = {p: words.get(p) for p in prefixes if before.get(p) != words.get(p)}
        event.trie, event.node = changes or None, at if at != node else None
        if event.text:
            return
        if last := next(filter(None, reversed(changes)), None):
            if changes[last] is None:  # What was cut is the top of the branch.
                last = min((p for p in changes if changes[p] is None), key=len)
            event.kind, event.text = "trie", _change_of(last, before.get(last), changes[last])
        elif event.node is not None:
            move = f'Go to the node "{at}".' if at else "Go to the root of the trie."
            event.kind, event.text = "trie", move

    def _changed_variables(self, kind: str) -> dict[str, str]:
        stack = self.memory.stack
        del self._shown[len(stack) :]
        if kind == "call":
            self._shown[len(stack) - 1 :] = [{}]
        named = self.memory.named(stack[-1])
        texts = {name: self._text(value) for name, value in named if not name.isupper()}
        changed = {name: text for name, text in texts.items() if self._shown[-1].get(name) != text}
        self._shown[-1] = texts
        return changed

    def _with_the_board(self, event: Event, raw: RawEvent) -> Iterator[Event]:
        """A whole row may be replaced at once, which is a write of each cell that it changes."""
        board, before = self._board or self.grids.given, self._changes
        if board and ("heap" in raw or event.cell):
            self._changes = self.grids.changes(board)
        if self._changes == before:
            yield event
            return
        event.board = [(*cell, _as_data(value)) for cell, value in self._changes.items()]
        if board and event.kind in ("set", "line"):
            contents = self.grids.contents(board)
            for cell in (c for c in contents if before.get(c) != self._changes.get(c)):
                write = Event("set", event.line, event.depth, board=event.board)
                self._describe_the_access(write, board, cell)
                yield write
        yield event

    def _add_the_marks(self, holder: str) -> None:
        for moment, cells in self._marked.items():
            event, changed = self.events[moment], sorted(cells ^ self.marks_at(moment - 1))
            event.marks = sorted(cells)
            if len(changed) == 1 and event.kind in ("line", "set", "write", "store", "trie"):
                verb = "mark" if changed[0] in cells else "unmark"
                if event.kind == "write":
                    event.text += f" That {verb}s the cell."
                else:
                    event.kind, event.cell = verb, changed[0]
                    event.text = f"Now {holder} has {spelled(changed[0])} {verb}ed."

    def _add_the_path(self) -> None:
        for visit in self.visits.all:
            start = self.events[visit.start]
            start.cell, start.is_step = visit.cell, visit.is_step
            if not visit.function and visit.cell:
                start.kind = "take"
                start.text = f"Take {spelled(visit.cell)} from the stack or queue."
            elif visit.end is not None:
                self.events[visit.end].cell = visit.cell
        paths: dict[Visit | None, list[Cell]] = {None: []}
        shown: list[Cell] = []
        for moment, now in enumerate(self.visit_at):
            last = now.parent if now and now.function and now.end == moment else now
            if last and last not in paths:
                paths[last] = [self.grids.wrapped(cell) or cell for cell in last.path]
            if paths[last] != shown:
                self.events[moment].path = shown = paths[last]


def _change_of(prefix: str, was_a_word: bool | None, is_a_word: bool | None) -> str:
    """None is for a node that is not there."""
    if is_a_word is None:
        return f'Prune "{prefix}" from the trie.'
    if is_a_word:
        return f'Record that the word "{prefix}" ends at its node.'
    if was_a_word:
        return f'Take the word "{prefix}" out of its node.'
    return f'Add the node "{prefix}" to the trie.'


def spelled(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


def _as_data(value: Any) -> Any:
    if value == MISSING:
        return ""
    return "?" if type(value) in (dict, list) else value
