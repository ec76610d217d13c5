"""The inputs on which edits are screened, and what a variant does on each."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from judge.catalog.hidden_tests import MOST_LINES, answer_and_work
from judge.diagnosis.experiments import small_cases
from judge.model.problem import Problem
from judge.model.program import NOT_RUN, OUT_OF_STEPS, STACK_OVERFLOW, NoAnswer, Reply
from judge.model.signature import Case

T = TypeVar("T")

_SMALL_INPUTS, _KNOWN_FAILURES, _LARGEST = 64, 8, 150
_LEAST_STEPS, _STEPS_A_LINE, _MOST_STEPS = 1_500, 8, 20_000_000
_LIGHT_LINES = 1_200


class Probe(NamedTuple):
    case: Case
    answer: Any
    lines: int
    """Those that the reference runs, counted up to a point."""

    @property
    def steps(self) -> int:
        """A variant may take some dozens of times the work that the reference does."""
        if self.lines >= MOST_LINES:
            return _MOST_STEPS
        return _LEAST_STEPS + _STEPS_A_LINE * self.lines


class ProbeResult(NamedTuple):
    is_right: bool
    answer: Any = None
    crash: str = ""
    reached: tuple[int, int] = 0, 0
    """The steps before the crash, and its line, where the harness tells them."""
    at: str = ""
    """The text of that line, which stays the same when an edit moves it."""

    def crashes_like(self, other: "ProbeResult") -> bool:
        return bool(self.crash) and (self.crash, self.at) == (other.crash, other.at)

    @property
    def ran_away(self) -> bool:
        return self.crash in (OUT_OF_STEPS, STACK_OVERFLOW)


ProbeResults = dict[int, ProbeResult]
"""By the number of a probe. One that was not run is absent."""


class Probes:
    """Each keeps its number, and more are added as edits fail their proof."""

    def __init__(self, problem: Problem, calls: Sequence[Case], failing: Sequence[Case]) -> None:
        """`calls` are those of the failure that the report shows, in order."""
        self._problem, self.all, self.given_up = problem, list[Probe](), set[int]()
        self.shown = list(map(self.add, calls))
        size = problem.signature.size
        known = spread([case for case in failing if size(case) <= _LARGEST], _KNOWN_FAILURES)
        for case in sorted([*known, *_small_inputs(problem)], key=size):
            if all(case != each.case for each in self.all):
                self.add(case, most_lines=_LIGHT_LINES)

    def add(self, case: Case, most_lines: int = MOST_LINES) -> int:
        probe = Probe(case, *answer_and_work(self._problem, case, most_lines))
        if probe.lines < most_lines or most_lines == MOST_LINES:
            self.all.append(probe)
        return len(self.all) - 1

    @property
    def light(self) -> list[int]:
        found = (n for n, probe in enumerate(self.all) if probe.lines < _LIGHT_LINES)
        return [number for number in found if number not in self.given_up]

    @property
    def heavy(self) -> list[int]:
        return [n for n, probe in enumerate(self.all) if probe.lines >= _LIGHT_LINES]

    def outcomes(
        self, numbers: Iterable[int], replies: Iterable[Reply | NoAnswer], script: str
    ) -> ProbeResults:
        found: ProbeResults = {}
        for number, reply in zip(numbers, replies, strict=False):
            if isinstance(reply, Reply):
                case, answer, _ = self.all[number]
                is_right = self._problem.is_right(case, answer, reply.value)
                found[number] = ProbeResult(is_right, reply.value)
            elif reply.kind != NOT_RUN:
                line = reply.frames[-1].line if reply.frames and reply.values else 0
                reached = int(reply.values.get("steps", 0)), line
                lines = script.split("\n") if line else []
                at = lines[line - 1].strip() if 0 < line <= len(lines) else ""
                found[number] = ProbeResult(
                    False, None, re.sub(r"-?\d+", "", reply.kind), reached, at
                )
        return found


def spread(items: Sequence[T], count: int) -> list[T]:
    return list(items[len(items) // (2 * count) :: max(len(items) // count, 1)][:count])


def _small_inputs(problem: Problem) -> list[Case]:
    """Some from each test, so that no test with hundreds crowds out the rest."""
    tests, batch = small_cases(problem)
    by_test: dict[str, list[Case]] = {}
    for test, case in zip(tests, batch.cases, strict=True):
        if problem.signature.size(case) <= _LARGEST:
            by_test.setdefault(test, []).append(case)
    each = _SMALL_INPUTS // max(len(by_test), 1) + 1
    return [case for cases in by_test.values() for case in spread(cases, each)]
