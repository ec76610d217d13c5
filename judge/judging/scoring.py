"""Partial credit. docs/judging.md says what it promises."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

from judge.catalog.guesses import Guess, guesses
from judge.model.result import Outcome, by_group
from judge.model.submission import Submission
from judge.model.verdict import BY_TESTS, Group, Points, Verdict

_CLEAR_LEAD = 0.6
"""The accuracy, beside every guess, at which code plainly searches."""
_FOR_PASSING = 0.2
"""The share of a group's points that goes to passing whole tests."""


def points_of(submission: Submission, outcomes: Sequence[Outcome]) -> dict[Group, Points]:
    groups = {each.family.group: float(each.family.group.weight) for each in outcomes}
    groups |= {group: weight for group, weight in submission.options.weights if group in groups}
    answering = [each for each in outcomes if not each.family.group.is_about_speed]
    credit = _shares_passed(submission, outcomes)
    if _is_by_answers(submission) and not _are_all_passed(answering):
        for_answers = _credit_for_answers(submission, answering)
        worth = _worth_of_speed(for_answers)
        credit = {group: for_answers.get(group, share * worth) for group, share in credit.items()}
    possible = {group: 100 * each / (sum(groups.values()) or 1) for group, each in groups.items()}
    return {group: Points(credit[group] * most, most) for group, most in possible.items()}


def speed_counts(submission: Submission, outcomes: Sequence[Outcome]) -> bool:
    """Whether passing a speed test could still earn anything."""
    answering = [each for each in outcomes if not each.family.group.is_about_speed]
    return _are_all_passed(answering) or (
        _is_by_answers(submission)
        and _worth_of_speed(_credit_for_answers(submission, answering)) > 0
    )


def _is_by_answers(submission: Submission) -> bool:
    return submission.options.score and submission.options.scoring != BY_TESTS


def _are_all_passed(tests: Sequence[Outcome]) -> bool:
    return all(each.verdict is Verdict.AC for each in tests)


def _worth_of_speed(credit: Mapping[Group, float]) -> float:
    """Speed counts as far as the answers are right, and not at all below half the credit."""
    share = sum(g.weight * each for g, each in credit.items()) / sum(g.weight for g in credit)
    return max(0.0, 2 * share - 1)


def _credit_for_answers(submission: Submission, tests: Sequence[Outcome]) -> dict[Group, float]:
    """The share of its points that each group has earned."""
    lead, passed = _lead_over_guessing(submission, tests), _shares_passed(submission, tests)
    return {
        group: lead * accuracy(own) * (1 - _FOR_PASSING * (1 - passed[group]))
        for group, own in by_group(tests).items()
    }


def _shares_passed(submission: Submission, tests: Sequence[Outcome]) -> dict[Group, float]:
    is_weighted = _is_by_answers(submission)
    return {group: _share_passed(own, is_weighted) for group, own in by_group(tests).items()}


def _lead_over_guessing(submission: Submission, tests: Sequence[Outcome]) -> float:
    """From 0 for code that does no better than some guess, to 1 for code that plainly searches."""
    if not accuracy(tests):
        return 0.0
    guessed = guesses(submission.problem, submission.options.seed)
    return min([1.0, *(_accuracy_beside(guess, tests) / _CLEAR_LEAD for guess in guessed)])


def _accuracy_beside(guess: Guess, tests: Sequence[Outcome]) -> float:
    """Its accuracy where the guess is wrong, lessened by its errors where the guess is right."""
    right, asked = defaultdict[str, float](float), defaultdict[str, float](float)
    for test in tests:
        guessed = guess.get(test.family.name, [False] * test.calls)
        are_right = test.are_right or [False] * len(guessed)
        for is_right, is_guessed in zip(are_right, guessed, strict=False):
            kind = "easy" if is_guessed else "hard"
            asked[kind] += 1 / len(are_right)
            if is_right:
                right[kind] += 1 / len(are_right)
    hard = right["hard"] / asked["hard"] if asked["hard"] else 1.0
    # A guess may be right on very few inputs, so one test's worth of all the others is added.
    easy = (right["easy"] + accuracy(tests)) / (asked["easy"] + 1)
    return hard * math.sqrt(easy)


def accuracy(tests: Sequence[Outcome]) -> float:
    """The share of right answers. Each test counts alike, however many inputs it has."""
    return sum(sum(each.are_right) / len(each.are_right) for each in tests if each.are_right) / len(
        tests
    )


def _share_passed(tests: Sequence[Outcome], is_weighted: bool) -> float:
    weights = [each.family.weight if is_weighted else 1 for each in tests]
    passed = (w for w, each in zip(weights, tests, strict=True) if each.verdict is Verdict.AC)
    return sum(passed) / sum(weights)
