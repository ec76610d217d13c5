"""How Combination Sum's mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers, spell

Lists = list[list[int]]


def ways_in(lists: Lists) -> set[tuple[int, ...]]:
    return {tuple(sorted(each)) for each in lists}


def in_several_orders(_: Case, expected: Lists, got: Lists) -> bool:
    return ways_in(got) == ways_in(expected) and len(set(map(tuple, got))) == len(got)


def without_repeats(_: Case, expected: Lists, got: Lists) -> bool:
    plain = [way for way in expected if len(set(way)) == len(way)]
    return sorted(map(sorted, got)) == sorted(map(sorted, plain))


def lost_behind_a_larger_one(case: Case, expected: Lists, got: Lists) -> bool:
    """The first candidate alone is always found, since nothing comes before it."""
    candidates = case["candidates"]
    lost = ways_in(expected) - ways_in(got)
    is_partial = ways_in(got) < ways_in(expected)
    return is_partial and candidates != sorted(candidates) and {candidates[0]} not in map(set, lost)


def all_empty(_: Case, expected: Lists, got: Lists) -> bool:
    return len(got) == len(expected) and not any(got)


def why(case: Case, expected: Lists, got: Lists) -> Why:
    for way in got:
        if strays := [number for number in way if number not in case["candidates"]]:
            return Why(f"{spell(way)} holds {strays[0]}, which is not a candidate.")
        if sum(way) != case["target"]:
            return Why(f"{spell(way)} adds up to {sum(way)}, and the target is {case['target']}.")
    if lost := ways_in(expected) - ways_in(got):
        return Why(f"{spell(list(min(lost)))} makes the target, and is not in the answer.")
    return Why("The same numbers in another order are the same way, so list each only once.")


SYMPTOMS: dict[str, Symptom] = {
    "repeats_in_another_order": WrongAnswers(in_several_orders),
    "each_used_once": WrongAnswers(without_repeats),
    "stops_on_unsorted": WrongAnswers(lost_behind_a_larger_one),
    "path_not_copied": WrongAnswers(all_empty),
    "every_order_tried": Slowdown(miniature={"candidates": [2, 3, 4], "target": 18}),
}
