"""Which of a problem's slow mistakes a submission makes."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.loading import load_symptoms
from judge.judging.pairs import MOST_RATIO, Comparer
from judge.model.problem import Mistake, Pair
from judge.model.program import Limit
from judge.model.result import Note, Outcome
from judge.model.symptom import Slowdown
from judge.model.verdict import Verdict

GROWS_TOO_FAST = "grows_too_fast"

_SHOWS = 4
"""The ratio at which a symptom's own pair shows its mistake, or a passed test shows growth."""
_BUDGET_S = 7.5


class Slowdowns:
    """By the symptoms that have a pair of their own, which need not be large enough to matter."""

    def __init__(self, comparer: Comparer) -> None:
        self._comparer = comparer._replace(scale=_SHOWS / MOST_RATIO)
        self._problem = comparer.checker.problem
        self._ratios: dict[str, float | None] = {}
        symptoms = load_symptoms(self._problem)
        self.known: list[tuple[Mistake, Slowdown]] = [
            (mistake, symptom)
            for mistake in self._problem.mistakes
            if isinstance(symptom := symptoms.get(mistake.id), Slowdown)
        ]

    def provokes(self, mistake: Mistake, symptom: Slowdown) -> bool | None:
        """None if the symptom has no pair, or even its control is too much for the submission."""
        if mistake.id not in self._ratios:
            self._ratios[mistake.id] = self._ratio_on(symptom)
        ratio = self._ratios[mistake.id]
        return None if ratio is None else ratio > _SHOWS

    def are_ruled_out(self) -> bool:
        return all(self.provokes(*each) is False for each in self.known)

    def named(self, outcomes: Sequence[Outcome]) -> Mistake | None:
        """The mistake whose provoking input is what slows it down."""
        passed = {each.family.name for each in outcomes if each.verdict is Verdict.AC}
        # Growth with the scale is no side effect of another mistake, so nothing can tie with it.
        for mistake, symptom in self.known:
            if symptom.growth and mistake.test not in passed and self.provokes(mistake, symptom):
                return mistake
        # Those whose own test it failed come first. The others may have slowed it on another test.
        provoked = [m for m, s in self.known if m.test not in passed and self.provokes(m, s)]
        provoked = provoked or [m for m, s in self.known if self.provokes(m, s)]
        return provoked[0] if len(provoked) == 1 else None

    def notes_on_growth(self, passed: Sequence[Outcome]) -> Iterator[Note]:
        showing = {each.family.name for each in passed if self._shows_growth(each)}
        for mistake, symptom in self.known:
            if symptom.growth and (mistake.test in showing or self.provokes(mistake, symptom)):
                text = f"Its time grows faster than the statement allows. {symptom.growth}"
                yield Note(GROWS_TOO_FAST, f"{text} {mistake.hint}")
                return

    def _shows_growth(self, passed: Outcome) -> bool:
        return any(each.is_close and each.ratio > _SHOWS for each in passed.timings)

    def _ratio_on(self, symptom: Slowdown) -> float | None:
        if not symptom.provoking:
            return None
        if symptom.smaller and (self._ratio_on(symptom.smaller) or 0) > _SHOWS:
            return math.inf
        answers = partial(reference_solver(self._problem), symptom.provoking)
        pair = Pair(symptom.provoking, symptom.control, "its control", trifle_s=0)
        timings = self._comparer.check(
            pair, Limit(_BUDGET_S * self._comparer.pace), answers
        ).timings
        return timings[0].ratio if timings else None
