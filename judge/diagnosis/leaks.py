"""State that leaks between calls: finding the few calls that it takes to show it."""

from collections.abc import Iterator, Sequence

from judge.catalog.hidden_tests import hidden_test
from judge.diagnosis.experiments import Experiments, small_cases
from judge.diagnosis.shrinking import Shrinker
from judge.diagnosis.simpler import shorter
from judge.model.result import Failure, Note, Result
from judge.model.signature import Case

STATE_LEAKS = "state_leaks_between_calls"
_MOST_EARLIER = 3


def smallest_leak(experiments: Experiments, result: Result, failure: Failure) -> Failure | None:
    """None if no few calls repeat the failure. Every trial needs a new process, so few are made."""
    small = list(small_cases(experiments.problem)[1].cases)
    for calls in small, _calls_made(result):
        leak = _fewest_calls(experiments, calls, failure)
        if leak:
            leak = _shrink_calls(experiments, leak)
            # Chance could have done all that, but hardly this as well.
            return leak if _repeats(experiments, leak) else None
    return None


def leak_note(leak: Failure) -> Note:
    """The report draws the calls themselves."""
    earlier = "the one" if len(leak.earlier) == 1 else "those"
    return Note(
        STATE_LEAKS,
        f"It is right on the last input alone, but not after {earlier} before it. "
        "State is kept between calls, in a global, a class attribute, a default or a cache.",
    )


def _calls_made(result: Result) -> list[Case]:
    """All that judging sent, up to the first failure."""
    calls: list[Case] = []
    for outcome in result.outcomes:
        cases = hidden_test(result.problem, outcome.family, result.submission.options.seed).cases
        calls += cases[: outcome.passed + 1]
        if outcome.failure:
            break
    return calls


def _last_fails(
    experiments: Experiments, earlier: Sequence[Case], case: Case, like: Failure
) -> Failure | None:
    found = experiments.in_a_new_process([*earlier, case])
    if found and found.case is case and found.verdict is like.verdict:
        return found._replace(earlier=earlier)
    return None


def _fewest_calls(experiments: Experiments, calls: list[Case], like: Failure) -> Failure | None:
    first = experiments.in_a_new_process(calls, limit_s=2.0)
    if not first or not first.case or first.verdict is not like.verdict:
        return None
    case = first.case
    if experiments.in_a_new_process([case]):  # Another bug, and no leak.
        return None
    leak = first._replace(earlier=calls[: [each is case for each in calls].index(True)])
    while len(leak.earlier) > 1:
        earlier = list(leak.earlier)
        trials = (
            _last_fails(experiments, fewer, case, like)
            for fewer in [earlier[-1:], *shorter(earlier)]
            if experiments.has_time
        )
        better = next(filter(None, trials), None)
        if better is None:
            break
        leak = better
    return leak if 0 < len(leak.earlier) <= _MOST_EARLIER else None


def _shrink_calls(experiments: Experiments, leak: Failure) -> Failure:
    def as_last(cases: Sequence[Case]) -> Iterator[Failure | None]:
        for case in cases:
            found = experiments.has_time and _last_fails(experiments, leak.earlier, case, leak)
            yield found if found and not experiments.in_a_new_process([case]) else None

    def as_first(cases: Sequence[Case]) -> Iterator[Failure | None]:
        nonlocal leak
        assert leak.case
        for case in cases:
            found = experiments.has_time and _last_fails(
                experiments, [case, *leak.earlier[1:]], leak.case, leak
            )
            if found and found.is_like(leak):
                leak = found
            yield found._replace(case=case) if found else None

    leak = Shrinker(experiments, as_last).shrink(leak)
    Shrinker(experiments, as_first).shrink(leak._replace(case=leak.earlier[0]))
    return leak


def _repeats(experiments: Experiments, leak: Failure) -> bool:
    assert leak.case
    case = leak.case
    return all(
        _last_fails(experiments, leak.earlier, case, leak)
        and not experiments.in_a_new_process([case])
        for _ in range(3)
    )
