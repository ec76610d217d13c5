"""Trying many edits on a few small inputs, to find the ones that are worth judging."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from tree_sitter import Node

from judge.catalog.hidden_tests import reference_solver
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.variants import Variants
from judge.judging.worker import Worker, open_worker
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.signature import Case
from judge.model.submission import Submission

_LEAST_STEPS, _STEPS_A_LINE, _MOST_STEPS = 1_500, 8, 20_000_000
_MOST_LINES = 30_000
_BATCH_LIMIT_S = 0.6
"""For what steps cannot stop, such as one huge multiplication."""
_SCRIPTS_AT_ONCE = 100
_BYTES_A_FUNCTION, _BYTES_A_BUILD = 70_000, 160_000
"""Java allows a method 64 kB of bytecode."""
_MOST_REBUILDS = 4


class Round(NamedTuple):
    cases: Sequence[Case]
    answers: Sequence[Any]
    steps: int
    """For each call."""


Marks = list[bool]
"""Whether each input of a round was answered rightly."""
Try = Callable[[Sequence[int], Round], list[Marks]]
"""Puts some of a lot's edits, given by their places in it, through a round."""


def round_of(problem: Problem, cases: Sequence[Case]) -> Round:
    """A variant may take some dozens of times the work that the reference does."""
    solve, answers, most = reference_solver(problem), [], 0
    for case in cases:
        lines = 0

        def count(*_: object) -> Any:
            nonlocal lines
            lines += 1
            return count if lines < _MOST_LINES else sys.settrace(None)

        earlier = sys.gettrace()
        sys.settrace(count)
        try:
            answers += solve([case])
        finally:
            sys.settrace(earlier)
        most = max(most, lines)
    steps = _LEAST_STEPS + _STEPS_A_LINE * most if most < _MOST_LINES else _MOST_STEPS
    return Round(cases, answers, steps)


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
        return self._stack.enter_context(open_worker(self._submission))

    def _marks(
        self,
        loaded: Sequence[tuple[Worker, Mapping[int, Any]]],
        places: Sequence[int],
        round_: Round,
    ) -> list[Marks]:
        cases, answers, steps = round_
        is_right, marks = self._submission.problem.is_right, dict[int, Marks]()
        limit_s = _BATCH_LIMIT_S * (1 if steps < _MOST_STEPS else 4)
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
        if not bodies:
            return [(self._build(self._variants.whole(lot[0].changes), stack), {0: 0})]
        return self._shared(bodies, stack)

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
        switch, source = self._code.dialect.switch, Source(self._submission.source.path, text)
        assert switch
        return stack.enter_context(
            open_worker(self._submission._replace(source=source), switch.prepare)
        )
