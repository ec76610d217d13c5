"""Trying many edits on a few small inputs, and those that do well there on more."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.diagnosis.repair.building import Builder, Loaded
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.probes import ProbeResult, ProbeResults, Probes, spread
from judge.diagnosis.repair.variants import Variants
from judge.model.problem import Problem

_SCRIPT_LIMIT_S, _COMPILED_LIMIT_S, _LIMIT_A_STEP_S, _LONGEST_LIMIT_S = 0.15, 0.6, 2e-6, 3.0
"""For what steps cannot stop, such as one huge multiplication."""
_MORE_STEPS_IF_PERFECT = 30
"""A variant that has been right so far gets this many times the steps, since few are."""
_WIDENINGS = 1, 4, 16, 64, 256
_ROUNDS = (4, 2, 8), (8, 8, 30)
"""The failing inputs of each, its passing ones, and one in how many imperfect edits goes on."""


class Screened(NamedTuple):
    edit: Edit
    outcomes: ProbeResults
    is_perfect: bool = False
    """Whether it is right on every probe."""


class Screen:
    """It may be used from several threads."""

    def __init__(self, problem: Problem, builder: Builder, probes: Probes) -> None:
        self._problem, self._builder, self._probes, self._widening = problem, builder, probes, 1

    def baseline(self, variants: Variants, answered: Sequence[int]) -> ProbeResults:
        """Of a text without edits, which is known to answer these probes.

        If it needs more steps than the reference suggests on middling ones, every variant gets
        more. A probe that it still cannot finish in those is given up.
        """
        middling = answered[: len(answered) // 2 + 1][-4:]
        with self._builder.loaded(variants, []) as loaded:
            for wider in _WIDENINGS:
                outcomes = self._run(loaded, [0], middling, wider)[0]
                if not any(each.ran_away for each in outcomes.values()):
                    self._widening = wider
                    break
            outcomes = self._run(loaded, [0], self._probes.light)[0]
            for number in range(len(self._probes.all)):
                if number not in outcomes:  # It is heavy, or came after one that ran away.
                    outcomes |= self._run(loaded, [0], [number])[0]
        self._probes.given_up = {n for n in answered if n in outcomes and outcomes[n].ran_away}
        return {n: each for n, each in outcomes.items() if n not in self._probes.given_up}

    def screened(
        self, variants: Variants, before: ProbeResults, batch: Sequence[Edit]
    ) -> list[Screened]:
        """The edits that are right on every probe, and the best of those that only help."""
        # Those on which it ran away come last, since nothing is run after such a probe.
        light = sorted(self._probes.light, key=lambda n: n in before and before[n].ran_away)
        perfect, helpful = list(range(len(batch))), list[int]()
        with self._builder.loaded(variants, batch) as loaded:
            for wrong, right, share in _ROUNDS:
                numbers = self._round(before, wrong, right)
                found = self._run(loaded, [*perfect, *helpful], numbers)
                perfect = [p for p in perfect if _are_right(found[p], numbers)]
                others = (p for p in found if p not in perfect and not self._is_constant(found[p]))
                gains = {p: gain for p in others if (gain := progress(before, found[p])) > 0}
                helpful = sorted(gains, key=lambda p: -gains[p])[: len(batch) // share + 1]
            found = self._run(loaded, perfect, light, _MORE_STEPS_IF_PERFECT) | self._run(
                loaded, helpful, light
            )
            perfect = [p for p in found if _are_right(found[p], light)]
            for number in self._probes.heavy:
                for place, more in self._run(loaded, perfect, [number]).items():
                    found[place] |= more
                perfect = [p for p in perfect if _are_right(found[p], [number])]
        kept = (p for p in sorted(found) if p in perfect or not self._is_constant(found[p]))
        return [Screened(batch[p], found[p], p in perfect) for p in kept]

    def _round(self, before: ProbeResults, wrong: int, right: int) -> list[int]:
        """The passing probes have different answers, which catches an edit that gives up."""
        probes, light = self._probes, self._probes.light
        passing = [n for n in light if n in before and before[n].is_right]
        failing = [n for n in light if n not in passing]
        failing = [n for n in failing if n not in before or not before[n].ran_away] or failing
        by_answer = {repr(probes.all[n].answer)[:8]: n for n in passing[: len(passing) // 2 + 1]}
        controls = [*list(by_answer.values())[:2], *spread(passing, right)][:right]
        shown = (n for n in probes.shown if n in light)
        return sorted({*shown, *spread(failing, wrong), *failing[-1:], *controls})

    def _run(
        self, loaded: Loaded, places: Sequence[int], numbers: Sequence[int], multiple: int = 1
    ) -> dict[int, ProbeResults]:
        """By the places of the variants in their batch."""
        probes, found = [self._probes.all[n] for n in numbers], {p: ProbeResults() for p in places}
        if not probes:
            return found
        cases = [each.case for each in probes]
        steps = min(max(each.steps for each in probes) * self._widening * multiple, 2**30)
        least_s = _SCRIPT_LIMIT_S if self._builder.is_script else _COMPILED_LIMIT_S
        limit_s = min(least_s + steps * _LIMIT_A_STEP_S, _LONGEST_LIMIT_S)
        for worker, ready in loaded:
            held = {place: ready[place] for place in places if place in ready}
            runs = worker.run_variants(list(held.values()), cases, steps, limit_s)
            for place, replies in zip(held, runs, strict=True):
                found[place] = self._probes.outcomes(numbers, replies, str(held[place]))
        return found

    def _is_constant(self, outcomes: ProbeResults) -> bool:
        """Whether it gives every input the same answer, and so is right only by luck."""
        if any(each.crash for each in outcomes.values()):
            return False
        if name := self._problem.signature.in_place:
            return all(outcomes[n].answer == self._probes.all[n].case[name] for n in outcomes)
        return len({leaf for each in outcomes.values() for leaf in _leaves(each.answer)}) <= 1


def progress(before: ProbeResults, after: ProbeResults) -> float:
    """The answers that it gains, less those that it loses. Getting past a crash counts half."""
    total = 0.0
    for number in before.keys() & after.keys():
        old, new = before[number], after[number]
        if old.is_right != new.is_right:
            total += 1 if new.is_right else -2
        elif gets_past(old, new):
            total += 0.5
        elif new.crash and not old.crash:
            total -= 0.25
    return total


def gets_past(old: ProbeResult, new: ProbeResult) -> bool:
    """Whether a crash is gone, and no earlier one has taken its place."""
    if not old.crash or not new.crash:
        return bool(old.crash)
    return not new.crashes_like(old) and new.reached > old.reached and not old.ran_away


def _are_right(outcomes: ProbeResults, numbers: Sequence[int]) -> bool:
    return all(n in outcomes and outcomes[n].is_right for n in numbers)


def _leaves(answer: Any) -> Iterator[str]:
    if isinstance(answer, list):
        for each in answer:
            yield from _leaves(each)
    elif answer is not None:
        yield repr(answer)
