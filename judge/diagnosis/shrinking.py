"""Shrinking a failure to a small, valid input on which the submission fails in the same way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile

from judge.catalog.hidden_tests import is_valid
from judge.diagnosis.experiments import Experiments, Trial
from judge.diagnosis.simpler import Simplifier
from judge.model.result import Failure
from judge.model.signature import Case

_MOST_STARTS = 3
_MOST_TRIES = 2_500
"""Reached before the time is up unless the input or the code is slow, so the result repeats."""
_BATCH_SIZE = 600
"""Letters and numbers in one batch of candidates."""
_LARGEST_TO_POLISH = 160
"""An input that cannot be cut below this is hardly read cell by cell."""

Attempt = Callable[[Sequence[Case]], Iterable[Failure | None]]


def smallest_failure(
    experiments: Experiments, failure: Failure, survey: Sequence[Trial]
) -> Failure:
    """A greedy descent can get stuck, so it is tried from the smallest case of several tests."""
    starts: dict[str, Failure] = {}
    for trial in survey:
        if trial.failure and trial.failure.is_like(failure):
            starts.setdefault(trial.test, trial.failure)
    shrinker, simplifier = (
        Shrinker(experiments, experiments.attempt),
        Simplifier(experiments.problem),
    )
    ends = [shrinker.shrink(start) for start in islice(starts.values() or [failure], _MOST_STARTS)]
    best = min([*ends, failure], key=lambda each: simplifier.complexity(_case(each)))
    # What is shown must fail with no help from the calls that went before it.
    for case in [*simplifier.relettered(_case(best)), _case(best)]:
        confirmed = (
            experiments.in_a_new_process([case]) if is_valid(experiments.problem, case) else None
        )
        if confirmed and confirmed.is_like(failure):
            return confirmed
    return failure


class Shrinker:
    def __init__(self, experiments: Experiments, attempt: Attempt) -> None:
        self._experiments, self._attempt = experiments, attempt
        self._simplifier, self._size = (
            Simplifier(experiments.problem),
            experiments.problem.signature.size,
        )
        self._refuted: set[str] = set()

    def shrink(self, failure: Failure) -> Failure:
        """Take each kind of step while it helps. The costly last kind waits until no other does."""
        simplifier = self._simplifier
        while True:
            before = failure
            for step in simplifier.steps:
                if step == simplifier.paired_steps and failure is not before:
                    break
                while better := self._first_like(failure, self._candidates(step, _case(failure))):
                    failure = better
                    if step == simplifier.paired_steps:
                        break
            if failure is before:
                return failure

    def _candidates(self, step: Callable[[Case], Iterable[Case]], case: Case) -> Iterable[Case]:
        if step == self._simplifier.plainer_values and self._size(case) > _LARGEST_TO_POLISH:
            return takewhile(lambda _: self._experiments.share_left > 0.5, step(case))
        return step(case)

    def _first_like(self, failure: Failure, candidates: Iterable[Case]) -> Failure | None:
        for batch in self._batches(_case(failure), candidates):
            for case, found in zip(batch, self._attempt(batch), strict=False):
                if found and found.is_like(failure):
                    return found
                self._refuted.add(repr(case))
        return None

    def _batches(self, current: Case, candidates: Iterable[Case]) -> Iterator[list[Case]]:
        bar, weight = self._simplifier.complexity(current), self._size(current)
        batch: dict[str, Case] = {}
        for case in candidates:
            if len(self._refuted) > _MOST_TRIES or not self._experiments.has_time:
                return
            text = repr(case)
            if text in self._refuted or text in batch:
                continue
            if self._simplifier.complexity(case) < bar and is_valid(
                self._experiments.problem, case
            ):
                batch[text] = case
            if len(batch) * weight >= _BATCH_SIZE:
                yield list(batch.values())
                batch = {}
        yield list(batch.values())


def _case(failure: Failure) -> Case:
    assert failure.case
    return failure.case
