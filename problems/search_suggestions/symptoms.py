"""How Search Suggestions' mistakes show in behaviour."""

from judge.kit import Case, Symptom, Why, WrongAnswers, spell

Lists = list[list[str]]


def fitting(case: Case, typed: int) -> list[str]:
    return [each for each in case["products"] if each.startswith(case["searchWord"][:typed])]


def right_but_for_order(case: Case, expected: Lists, got: Lists) -> bool:
    if list(map(len, got)) != list(map(len, expected)):
        return False
    return all(set(each) <= set(fitting(case, typed)) for typed, each in enumerate(got, 1))


def too_many(_: Case, expected: Lists, got: Lists) -> bool:
    return [each[:3] for each in got] == expected


def revived(_: Case, expected: Lists, got: Lists) -> bool:
    miss = expected.index([]) + 1 if [] in expected else len(expected)
    return len(got) == len(expected) and got[:miss] == expected[:miss]


def cut_short(_: Case, expected: Lists, got: Lists) -> bool:
    return got == expected[: len(got)] and not any(expected[len(got) :])


def why(case: Case, expected: Lists, got: Lists) -> Why:
    if len(got) != len(expected):
        return Why("There must be one list for each letter that is typed, even if it is empty.")
    typed, given = next((n, each) for n, each in enumerate(got, 1) if each != expected[n - 1])
    prefix = spell(case["searchWord"][:typed], 20)
    if strays := [each for each in given if each not in fitting(case, typed)]:
        return Why(f"{spell(strays[0], 20)} is not a product that begins with {prefix}.")
    if len(given) > 3:
        return Why(f"It gave {len(given)} suggestions for {prefix}, and the most is three.")
    return Why(f"For {prefix}, dictionary order gives {spell(expected[typed - 1], 50)}.")


SYMPTOMS: dict[str, Symptom] = {
    "products_not_sorted": WrongAnswers(right_but_for_order),
    "more_than_three": WrongAnswers(too_many),
    "goes_on_after_a_miss": WrongAnswers(revived),
    "stops_at_a_miss": WrongAnswers(cut_short, is_decisive=True),
}
