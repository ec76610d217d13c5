"""How Permutations' mistakes show in behaviour."""

from judge.kit import Case, Symptom, Why, WrongAnswers, spell

Lists = list[list[int]]


def all_alike(_: Case, expected: Lists, got: Lists) -> bool:
    return len(got) == len(expected) and len(set(map(tuple, got))) == 1


def every_sequence(case: Case, _: Lists, got: Lists) -> bool:
    count = len(case["nums"])
    return len(set(map(tuple, got))) == len(got) == count**count


def only_one(_: Case, expected: Lists, got: Lists) -> bool:
    return len(got) == 1 and got[0] in expected


def some_twice(_: Case, expected: Lists, got: Lists) -> bool:
    is_varied = len(set(map(tuple, got))) > 1
    return len(got) == len(expected) and is_varied and all(each in expected for each in got)


def why(case: Case, expected: Lists, got: Lists) -> Why:
    for each in got:
        if sorted(each) != sorted(case["nums"]):
            return Why(f"{spell(each)} does not hold each number of `nums` exactly once.")
    different = len(set(map(tuple, got)))
    if different < len(expected):
        return Why(f"There are {len(expected):,} different orders, and it gave {different:,}.")
    return Why("Each order should be listed once.")


SYMPTOMS: dict[str, Symptom] = {
    "path_not_copied": WrongAnswers(all_alike),
    "number_reused": WrongAnswers(every_sequence),
    "number_not_freed": WrongAnswers(only_one),
    "swap_not_undone": WrongAnswers(some_twice),
}
