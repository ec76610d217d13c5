"""The moments at which a search that gave a wrong answer shows a symptom. None blames a line."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from judge.diagnosis.trace.memory import number_of
from judge.diagnosis.trace.reading import Reading, spelled
from judge.diagnosis.trace.tables import early_reads
from judge.diagnosis.trace.visits import Visit
from judge.model.differences import first_wrong_call
from judge.model.problem import Problem, Trace
from judge.model.replay import Cell, Finding
from judge.model.result import Failure
from judge.model.spelling import spell, spell_call


class Findings:
    def __init__(
        self, reading: Reading, problem: Problem, failure: Failure, trace: Trace | None
    ) -> None:
        """`trace` is the path that the report draws: one that was missed, or a false one."""
        self._reading, self._problem, self._failure, self._trace = reading, problem, failure, trace
        self._events, self._wrapped = reading.events, reading.grids.wrapped
        self._steps = [visit for visit in reading.visits.all if visit.is_step]

    def likeliest_first(self, is_whole: bool) -> list[Finding]:
        """What did not happen cannot be told from a trace that was cut."""
        seen = self._below_zero, self._second_steps, self._forbidden_steps, self._marks_left
        later = self._wrong_items, self._departures, self._wrong_calls, self._wrong_cells
        kinds = (self._crashes, *seen, self._early_reads, *later) if is_whole else seen
        found = list(filter(None, (next(kind(), None) for kind in kinds)))
        if not found and is_whole and self._events:
            text = "It ends with a wrong answer."
            found.append(Finding(len(self._events) - 1, "wrong_answer", text))
        return found

    def _early_reads(self) -> Iterator[Finding]:
        return early_reads(self._events)

    def _crashes(self) -> Iterator[Finding]:
        moment = len(self._events)
        while moment and self._events[moment - 1].kind == "raise":
            moment -= 1
        if moment < len(self._events):
            before, text = self._events[moment - 1], f"It crashes with {self._events[moment].value}"
            if before.kind == "read" and before.value is None and before.cell:
                text += f", as it reads {spelled(before.cell)}, which is off the board"
            yield Finding(moment, "crash", f"{text}.")

    def _below_zero(self) -> Iterator[Finding]:
        """One that the search goes on to step on comes first."""
        stepped_on = {visit.cell for visit in self._steps}
        reads = [
            (event.cell not in stepped_on, moment, event.cell)
            for moment, event in enumerate(self._events)
            if event.kind == "read" and event.cell and min(event.cell) < 0 and event.value
        ]
        for is_only_read, moment, cell in sorted(reads):
            if not is_only_read or not self._steps or not self._trace:
                real = spelled(self._wrapped(cell) or cell)
                text = f"It reads index {min(cell)}. Python counts that from the other end, so"
                yield Finding(
                    moment, "negative_index", f"{text} {spelled(cell)} is the cell {real}."
                )

    def _second_steps(self) -> Iterator[Finding]:
        for visit in self._steps:
            *before, cell = self._path_of(visit)
            if cell in before:
                text = f"It steps on {spelled(cell)} a second time in the same path."
                yield Finding(visit.start, "cell_used_twice", text)

    def _forbidden_steps(self) -> Iterator[Finding]:
        trace = self._trace
        if not trace or not trace.bad_step:
            return
        wanted = set(trace.cells[trace.bad_step - 1 : trace.bad_step + 1])
        for visit in self._steps:
            last = self._path_of(visit)[-2:]
            is_a_jump = sum(abs(a - b) for a, b in zip(last[0], last[-1], strict=True)) > 1
            if set(last) == wanted and is_a_jump and min(visit.cell or (0,)) >= 0:
                text = (
                    f"It steps from {spelled(last[0])} to {spelled(last[1])}, which is not allowed."
                )
                yield Finding(visit.start, "step_not_allowed", text)

    def _marks_left(self) -> Iterator[Finding]:
        """The caller may be the one to unmark, so a mark counts if the next try still finds it."""
        reading, visits = self._reading, self._reading.visits
        if not self._problem.backtracks or not visits.backtracks:
            return  # A flood fill is right to leave its marks.
        starts, left = [each.start for each in visits.all], []
        for visit in self._steps:
            cell, end = self._path_of(visit)[-1], visit.end
            if end is None or self._events[end].kind in ("yield", "raise"):
                continue
            place = bisect_right(starts, end)
            is_the_last = place == len(starts)
            until = len(self._events) if is_the_last else starts[place]
            is_the_last_root = len(visit.path) == 1 and is_the_last
            if is_the_last_root and reading.stays_marked(cell, visit.start, end):
                continue  # A start that every path shares may be marked once, and for good.
            matters = cell in self._missed or not (is_the_last or visit.succeeds)
            if matters and reading.stays_marked(cell, end, until):
                left.append((cell not in self._missed, end, cell))
        for _, moment, cell in sorted(left):
            leaves = "returns" if self._events[moment].kind == "return" else "backtracks"
            text = f"It {leaves} with {spelled(cell)} still marked, so no later path can use it."
            yield Finding(moment, "cell_still_marked", text)

    def _departures(self) -> Iterator[Finding]:
        """A search may read a word from either end."""
        visits = [each for each in self._reading.visits.all if each.cell]
        if not self._missed or not visits:
            return
        ways = [(self._furthest_along(way), way) for way in (self._missed, self._missed[::-1])]
        (length, visit), way = max(ways, key=lambda each: each[0][0])
        name, moment = "the path shown", (visit and visit.end) or len(self._events) - 1
        if length == len(way):
            text = f"It does reach the end of {name}. Check how that path gets into its answer."
            yield Finding(moment, "path_not_counted", text)
            return
        cell = way[length]
        tries = [each for each in visits if each.parent is visit and each.cell == cell]
        moment = next((each.end or moment for each in tries), moment)
        begins = f"{name.capitalize()} begins at {spelled(cell)}."
        does = f"turns back from {spelled(cell)}" if tries else f"never tries {spelled(cell)}"
        if not visit and not tries:
            yield Finding(moment, "path_not_started", f"{begins} It {does} as a start.")
            return
        if self._reading.stays_marked(cell, (visit or tries[0]).start, moment):
            does += ", which is marked"
        if visit:
            text = f"It follows {name} as far as {spelled(way[length - 1])}, but then {does}."
            yield Finding(moment, "path_left", text)
        else:
            yield Finding(moment, "path_not_started", f"{begins} It {does}.")

    def _furthest_along(self, way: Sequence[Cell]) -> tuple[int, Visit | None]:
        along = ((len(p), v) for v in self._steps if (p := self._path_of(v)) == way[: len(p)])
        return max(along, key=lambda each: each[0], default=(0, None))

    def _wrong_items(self) -> Iterator[Finding]:
        """Of a list of words."""
        expected, seen = self._failure.expected, list[Any]()
        if not isinstance(expected, list):
            return
        for moment, item in self._reading.growth.get(number_of(self._reading.returned) or -1, []):
            if type(item) is str and (item in seen or item not in expected):
                how = " a second time" if item in seen else ", where it does not belong"
                yield Finding(
                    moment, "wrong_item", f"It adds {spell(item, 30)} to its answer{how}."
                )
            seen.append(item)

    def _wrong_calls(self) -> Iterator[Finding]:
        signature, failure = self._problem.signature, self._failure
        if not signature.is_class or not failure.case or not isinstance(failure.got, list):
            return
        calls = signature.calls(failure.case)
        wrong = first_wrong_call(calls, failure.expected, failure.got)
        ends = [m for m, e in enumerate(self._events) if e.kind == "return" and not e.depth]
        if wrong is not None and len(ends) >= len(calls) - wrong:
            got, expected = (spell(each[wrong], 30) for each in (failure.got, failure.expected))
            text = f"Here {spell_call(calls[wrong], 30)} gives {got}, and should give {expected}."
            yield Finding(ends[wrong - len(calls)], "wrong_call", text)

    def _wrong_cells(self) -> Iterator[Finding]:
        """Of a board that is the answer."""
        expected, got = self._failure.expected, self._failure.got
        signature, case = self._problem.signature, self._failure.case
        if not (signature.in_place and case and signature.is_an_answer(case, got)):
            return
        if list(map(len, got)) != list(map(len, expected)):
            return
        for r, c in self._reading.grids.original:
            if got[r][c] != expected[r][c]:
                writes = (
                    m for m, e in enumerate(self._events) if (e.kind, e.cell) == ("write", (r, c))
                )
                text = f"It leaves {spell(got[r][c])} at {spelled((r, c))}, which should end as"
                moment = max(writes, default=len(self._events) - 1)
                yield Finding(moment, "wrong_cell", f"{text} {spell(expected[r][c])}.")

    @cached_property
    def _missed(self) -> list[Cell]:
        trace, failure = self._trace, self._failure
        is_a_path = trace and trace.bad_step is None and not self._problem.signature.in_place
        is_missed = is_a_path and _lacks_something(failure.expected, failure.got)
        return list(trace.cells) if trace and is_missed else []

    def _path_of(self, visit: Visit) -> list[Cell]:
        return [self._wrapped(cell) or cell for cell in visit.path]


def _lacks_something(expected: Any, got: Any) -> bool:
    if isinstance(expected, list):
        return not isinstance(got, list) or any(each not in got for each in expected)
    return not isinstance(got, int) or bool(got < expected)
