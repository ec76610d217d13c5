"""Trying many edits on a few small inputs, to find the ones that are worth judging."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from tree_sitter import Node

from judge.catalog.hidden_tests import reference_solver
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.confining import open_copy
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.variants import Variants
from judge.judging.worker import Worker
from judge.model.problem import Problem
from judge.model.signature import Case
from judge.model.submission import Submission

_LEAST_STEPS, _STEPS_A_LINE, _MOST_STEPS = 1_500, 8, 20_000_000
_QUICK_LINES, _MOST_LINES = 1_200, 30_000
_SCRIPT_LIMIT_S, _COMPILED_LIMIT_S, _LIMIT_A_STEP_S, _LONGEST_LIMIT_S = 0.1, 0.6, 2e-6, 3.0
"""For what steps cannot stop, such as one huge multiplication."""
_SCRIPTS_AT_ONCE = 60
_BYTES_A_FUNCTION, _BYTES_A_BUILD = 70_000, 160_000
"""Java allows a method 64 kB of bytecode."""
_MOST_REBUILDS = 4


class Round(NamedTuple):
    cases: Sequence[Case]
    answers: Sequence[Any]
    steps: int
    """For each call."""

    @property
    def is_quick(self) -> bool:
        return self.steps < _MOST_STEPS


Marks = list[bool]
"""Whether each input of a round was answered rightly."""
Try = Callable[[Sequence[int], Round], list[Marks]]
"""Puts some of a lot's edits, given by their places in it, through a round."""


def round_of(problem: Problem, cases: Sequence[Case], quick_only: bool = False) -> Round:
    """A variant may take some dozens of times the work that the reference does."""
    solved = [(case, *_answer_and_work(problem, case)) for case in cases]
    solved = [each for each in solved if not quick_only or each[2] <= _QUICK_LINES] or solved[:1]
    most = max((lines for _, _, lines in solved), default=0)
    steps = _LEAST_STEPS + _STEPS_A_LINE * most if most < _MOST_LINES else _MOST_STEPS
    return Round([each[0] for each in solved], [each[1] for each in solved], steps)


def _answer_and_work(problem: Problem, case: Case) -> tuple[Any, int]:
    """The work is the lines that the reference runs, counted up to a point."""
    solve, lines, earlier = reference_solver(problem), 0, sys.gettrace()

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines >= _MOST_LINES:
            sys.settrace(None)
        return count

    sys.settrace(count)
    try:
        return next(solve([case])), lines
    finally:
        sys.settrace(earlier)


class Screen:
    """Runs the variants of one text. It may be used from several threads."""

    def __init__(self, submission: Submission, code: Code, idle: list[Worker], stack: ExitStack):
        """`idle` are workers that can load any text, which are closed with `stack`."""
        self._submission, self._code, self._variants = submission, code, Variants(code)
        self._idle, self._stack = idle, stack

    def lots(self, edits: Sequence[Edit]) -> Iterator[list[Edit]]:
        """In about the same order, as many at a time as can be built together."""
        if not self._code.dialect.switch:
            for start in range(0, len(edits), _SCRIPTS_AT_ONCE):
                yield list(edits[start : start + _SCRIPTS_AT_ONCE])
            return
        lot, alone, sizes = list[Edit](), list[Edit](), dict[Node, int]()
        for edit in edits:
            bodies = self._variants.bodies(edit.changes)
            if bodies is None:
                alone.append(edit)
                continue
            lot.append(edit)
            sizes |= {each: sizes.get(each, 0) + len(body) for each, body in bodies.items()}
            if max(sizes.values()) > _BYTES_A_FUNCTION or sum(sizes.values()) > _BYTES_A_BUILD:
                yield lot
                # Each of these costs a build, so only the likeliest go before other lots.
                yield from ([each] for each in alone if each.cost <= 1.5)
                lot, alone, sizes = [], [each for each in alone if each.cost > 1.5], {}
        yield from filter(None, [lot, *([each] for each in alone)])

    @contextmanager
    def opened(self, lot: Sequence[Edit]) -> Iterator[Try]:
        with ExitStack() as stack:
            if self._code.dialect.switch:
                loaded = self._built(lot, stack)
            else:
                worker = self._idle.pop() if self._idle else self._another_worker()
                stack.callback(self._idle.append, worker)
                texts = [self._variants.whole(each.changes) for each in lot]
                scripts = enumerate(self._code.dialect.as_scripts(texts))
                loaded = [(worker, {place: script for place, script in scripts if script})]
            yield lambda places, round_: self._marks(loaded, places, round_)

    def _another_worker(self) -> Worker:
        return self._stack.enter_context(open_copy(self._submission, self._submission.source.text))

    def _marks(
        self,
        loaded: Sequence[tuple[Worker, Mapping[int, Any]]],
        places: Sequence[int],
        round_: Round,
    ) -> list[Marks]:
        cases, answers, steps = round_
        is_right, marks = self._submission.problem.is_right, dict[int, Marks]()
        least_s = _COMPILED_LIMIT_S if self._code.dialect.switch else _SCRIPT_LIMIT_S
        limit_s = min(least_s + steps * _LIMIT_A_STEP_S, _LONGEST_LIMIT_S)
        for worker, variants in loaded:
            held = [place for place in places if place in variants]
            runs = worker.run_variants([variants[place] for place in held], cases, steps, limit_s)
            for place, replies in zip(held, runs, strict=True):
                marks[place] = list(map(is_right, cases, answers, (each.value for each in replies)))
        return [(marks.get(place, []) + [False] * len(cases))[: len(cases)] for place in places]

    def _built(
        self, lot: Sequence[Edit], stack: ExitStack
    ) -> list[tuple[Worker, Mapping[int, Any]]]:
        bodies = {
            n: b
            for n, e in enumerate(lot, 1)
            if e.changes and (b := self._variants.bodies(e.changes))
        }
        alone = {
            p: self._variants.whole(e.changes) for p, e in enumerate(lot) if p + 1 not in bodies
        }
        built = self._shared(bodies, stack) if bodies else []
        return built + [(self._build(text, stack), {place: 0}) for place, text in alone.items()]

    def _shared(
        self, bodies: dict[int, dict[Node, str]], stack: ExitStack, splits: int = 3
    ) -> list[tuple[Worker, Mapping[int, Any]]]:
        """Variants that do not compile are found by the lines of the errors, and left out."""
        for _ in range(_MOST_REBUILDS):
            text, owners = self._variants.shared(bodies)
            worker = self._build(text, stack)
            if worker.refused_lines is None:
                return [(worker, {number - 1: number for number in bodies})]
            broken = {owners[n - 1] for n in worker.refused_lines if 0 < n <= len(owners)} - {0}
            if not broken:
                break
            bodies = {number: each for number, each in bodies.items() if number not in broken}
        listed = list(bodies.items())
        halves = (
            (listed[: len(listed) // 2], listed[len(listed) // 2 :])
            if splits and listed[1:]
            else ()
        )
        return [each for half in halves for each in self._shared(dict(half), stack, splits - 1)]

    def _build(self, text: str, stack: ExitStack) -> Worker:
        switch = self._code.dialect.switch
        assert switch
        return stack.enter_context(open_copy(self._submission, text, switch.prepare))
