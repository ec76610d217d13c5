"""How Subsets' mistakes show in behaviour."""

from judge.kit import Case, Symptom, Why, WrongAnswers, spell

Lists = list[list[int]]


def all_alike(_: Case, expected: Lists, got: Lists) -> bool:
    return len(got) == len(expected) and not any(got)


def keeps_growing(_: Case, expected: Lists, got: Lists) -> bool:
    """The tree is right, but nothing is taken off the path."""
    return len(got) == len(expected) and sum(map(len, got)) > sum(map(len, expected))


def more_than_all(_: Case, expected: Lists, got: Lists) -> bool:
    return len(got) > len(expected) and any(len(set(each)) < len(each) for each in got)


def all_but_the_empty_one(_: Case, expected: Lists, got: Lists) -> bool:
    return sorted(map(sorted, [[], *got])) == sorted(map(sorted, expected))


def why(case: Case, expected: Lists, got: Lists) -> Why:
    for subset in got:
        if strays := [number for number in subset if number not in case["nums"]]:
            return Why(f"{spell(subset)} holds {strays[0]}, which is not in `nums`.")
        if len(set(subset)) < len(subset):
            return Why(f"{spell(subset)} uses a number twice, and each may be picked only once.")
    different = len(set(map(frozenset, got)))
    if different < len(expected):
        return Why(f"There are {len(expected):,} different subsets, and it gave {different:,}.")
    return Why("The same numbers in another order are the same subset, so list each only once.")


SYMPTOMS: dict[str, Symptom] = {
    "path_not_copied": WrongAnswers(all_alike),
    "choice_not_undone": WrongAnswers(keeps_growing),
    "earlier_numbers_offered_again": WrongAnswers(more_than_all),
    "empty_subset_missing": WrongAnswers(all_but_the_empty_one),
}
