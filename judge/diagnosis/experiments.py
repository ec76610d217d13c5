"""Experiments on a submission that has already failed, all within one allowance of time."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import compress, islice, takewhile
from typing import Any

from judge.catalog.hidden_tests import Batch, hidden_test, reference_solver
from judge.catalog.loading import load_symptoms
from judge.judging.batches import Checker, failure_in
from judge.model.problem import Problem
from judge.model.program import Limit, Reply, ran_away
from judge.model.result import Failure, Outcome
from judge.model.signature import Case
from judge.model.submission import DEFAULT_SEED, Submission
from judge.model.verdict import Verdict

ALLOWANCE_S = 1.7
_RESTARTING_ALLOWANCE_S = 6.0
_WARMING, _TRIALS_ALONE = 40, 6
_BATCH_LIMIT_S = 0.5
_LARGEST_TRIAL = 48
_LARGE_TRIALS = 4
_MOST_FAULTS, _MOST_CHEAP_FAULTS = 5, 25
_AT_ONCE = 400


@dataclass(frozen=True)
class Trial:
    """A small case of a hidden test, and how the submission did on it."""

    test: str
    case: Case
    failure: Failure | None


@dataclass
class Survey:
    """What the experiments showed."""

    trials: Sequence[Trial] = ()
    is_stateful: bool = False


@lru_cache(maxsize=16)
def small_cases(problem: Problem) -> tuple[Sequence[str], Batch]:
    """Smallest first, with their tests' names. One seed serves all, so a name never varies.

    Last come a few cases for each mistake that needs a larger input to show.
    """
    declared = {mistake.test for mistake in problem.mistakes if mistake.verdict is Verdict.WA}
    small: list[tuple[int, str, Case]] = []
    known: dict[int, Any] = {}
    examples = hidden_test(problem, problem.families[0], DEFAULT_SEED).cases
    # A puzzle's board has one size, however easy it is.
    largest = max(_LARGEST_TRIAL, min(map(problem.signature.size, examples), default=0))
    for family in problem.families:
        if family.group.is_small or family.name in declared:
            batch = hidden_test(problem, family, DEFAULT_SEED)
            known.update(zip(map(id, batch.cases), batch.known, strict=False))
            sized = [(problem.signature.size(case), family.name, case) for case in batch.cases]
            fitting = [each for each in sized if each[0] <= largest]
            if fitting:
                small += fitting
            elif family.name in declared:
                small += sized[:_LARGE_TRIALS]
    small.sort(key=lambda each: each[0])
    cases = [case for _, _, case in small]
    answers = [known[each] for each in takewhile(known.__contains__, map(id, cases))]
    return [test for _, test, _ in small], Batch(problem, cases, answers)


class Experiments:
    def __init__(self, submission: Submission, checker: Checker) -> None:
        self.submission, self.problem, self.checker = submission, submission.problem, checker
        self.is_stateful = False
        """Whether earlier inputs change its answers. Each input is then tried on its own."""

    @cached_property
    def _began_at(self) -> float:
        """Set when first asked for, so that a file's slow demo has been run by then."""
        return time.monotonic()

    @property
    def share_left(self) -> float:
        restarts = self.is_stateful and not self.submission.language.is_script
        allowance_s = _RESTARTING_ALLOWANCE_S if restarts else ALLOWANCE_S
        return 1 - (time.monotonic() - self._began_at) / allowance_s

    @property
    def has_time(self) -> bool:
        return self.share_left > 0

    def in_a_new_process(
        self, cases: Sequence[Case], limit_s: float = _BATCH_LIMIT_S
    ) -> Failure | None:
        """How the first call to fail does so, in a process that has seen no other calls."""
        self.checker.worker.renew()
        return self.checker.check(cases, Limit(limit_s)).failure

    def attempt(
        self, cases: Sequence[Case], known: Iterator[Any] | None = None
    ) -> Iterator[Failure | None]:
        """How each call goes. A crash or a high cost ends a batch, so the rest is sent again."""
        answers = known or reference_solver(self.problem)(cases)
        worker = self.checker.worker
        while cases and self.has_time:
            if self.is_stateful and self.submission.language.is_script:
                worker.reload()
            elif self.is_stateful:
                worker.renew()
            some = cases[: 1 if self.is_stateful else _AT_ONCE]
            run = worker.run(some, Limit(_BATCH_LIMIT_S), is_settled=bool)
            yield from self.checker.failures_in(cases, run, answers)
            cases = cases[run.calls_made :]

    def survey(self, failure: Failure, outcomes: Sequence[Outcome]) -> list[Trial]:
        """Try the small cases, until they prove slow or crash too often."""
        tests, batch = small_cases(self.problem)
        self.is_stateful = self._changes_after(batch.cases[:: len(tests) // _WARMING + 1], failure)
        if self.is_stateful:
            tests, batch = self._few_of(tests, batch)
        failures = self._recalled_or_tried(batch, () if self.is_stateful else outcomes)
        trials, faults = [], 0
        for test, case, found in zip(tests, batch.cases, failures, strict=False):
            trials.append(Trial(test, case, found))
            if found and found.verdict is not Verdict.WA:
                faults += 1
                if faults >= self._most_faults(found, failure):
                    break
        return trials

    def _most_faults(self, latest: Failure, reported: Failure) -> int:
        """A fault that ends the process is costly, and only a new kind of crash is worth that."""
        if self.submission.language.is_script and not ran_away(latest.verdict, latest.kind):
            return _MOST_CHEAP_FAULTS
        return _MOST_FAULTS if latest.verdict is Verdict.RE and not latest.is_like(reported) else 1

    def _recalled_or_tried(
        self, batch: Batch, outcomes: Sequence[Outcome]
    ) -> Iterator[Failure | None]:
        """Judging has had most of these answered already."""
        options, replies = self.submission.options, dict[int, Reply]()
        for outcome in outcomes:
            if outcome.replies and options.seed == DEFAULT_SEED:
                cases = hidden_test(self.problem, outcome.family, options.seed).cases
                replies.update(zip(map(id, cases), outcome.replies, strict=False))
        is_new = [id(case) not in replies for case in batch.cases]
        tried = self.attempt(list(compress(batch.cases, is_new)), compress(batch.answers(), is_new))
        for case, expected in zip(batch.cases, batch.answers(), strict=True):
            if reply := replies.get(id(case)):
                yield failure_in(self.problem, case, expected, reply, options.strict)
            elif found := list(islice(tried, 1)):
                yield found[0]
            else:
                return

    def _changes_after(self, others: Sequence[Case], alone: Failure) -> bool:
        """Whether a wrong answer becomes another one, once these inputs have gone before it."""
        assert alone.case
        if alone.verdict is not Verdict.WA or not self.has_time:
            return False
        calls = [*others, alone.case]
        run = self.checker.worker.run(calls, Limit(_BATCH_LIMIT_S))
        if run.fault:  # What piles up from call to call may make it slow.
            return self.submission.language.is_script and self._answers_alone(
                calls[len(run.replies)]
            )
        again, signature = run.replies[-1].value, self.problem.signature
        comparable = all(signature.is_an_answer(alone.case, each) for each in (again, alone.got))
        return comparable and not signature.agree(alone.case, alone.got, again)

    def _answers_alone(self, case: Case) -> bool:
        self.checker.worker.renew()
        return not self.checker.worker.run([case], Limit(_BATCH_LIMIT_S / 4)).fault

    def _few_of(self, tests: Sequence[str], batch: Batch) -> tuple[list[str], Batch]:
        """Of a test that shows leaking state, its smallest cases. Of any other, only one."""
        symptoms = load_symptoms(self.problem)
        leaky = {
            mistake.test
            for mistake in self.problem.mistakes
            if getattr(symptoms.get(mistake.id), "outlives_a_call", False)
        }
        counts, kept = Counter[str](), []
        for test, case in zip(tests, batch.cases, strict=True):
            counts[test] += 1
            if counts[test] <= (_TRIALS_ALONE if test in leaky else 1):
                kept.append((test, case))
        kept.sort(key=lambda each: each[0] not in leaky)
        del kept[2 * _TRIALS_ALONE :]
        return [test for test, _ in kept], Batch(self.problem, [case for _, case in kept])
