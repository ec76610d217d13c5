"""How Rotting Oranges' mistakes show in behaviour."""

from judge.kit import Case, Symptom, Trace, Why, WrongAnswers
from judge.kit.grids import Cell, cells_without, neighbours

Grid = list[list[int]]


def oranges(grid: Grid, state: int) -> list[Cell]:
    return [cell for cell, each in cells_without(grid, 0).items() if each == state]


def spread(grid: Grid, sources: list[Cell]) -> tuple[list[Cell], list[Cell]]:
    """The longest way that the rot takes, and the oranges that stay fresh."""
    fresh, ways = set(oranges(grid, 1)), [[cell] for cell in sources]
    for way in ways:
        onward = [cell for cell in neighbours(way[-1], len(grid), len(grid[0])) if cell in fresh]
        fresh.difference_update(onward)
        ways += ([*way, cell] for cell in onward)
    return ways[-1] if ways else [], sorted(fresh)


def one_more(_: Case, expected: int, got: int) -> bool:
    return got == expected + 1 > 0


def from_one_source(case: Case, _: int, got: int) -> bool:
    spreads = (spread(case["grid"], [cell]) for cell in oranges(case["grid"], 2))
    return any(got == (-1 if fresh else len(way) - 1) for way, fresh in spreads)


def never_impossible(_: Case, expected: int, got: int) -> bool:
    return expected == -1 and got >= 0


def late_from_two_sources(case: Case, expected: int, got: int) -> bool:
    """From one source, two neighbours never spoil in the same minute."""
    return got > expected > 0 and len(oranges(case["grid"], 2)) > 1


def why(case: Case, expected: int, _: int) -> Why:
    way, fresh = spread(case["grid"], oranges(case["grid"], 2))
    if fresh:
        return Why(f"The rot cannot reach the orange at {list(fresh[0])}, so it stays fresh.")
    if not expected:
        return Why("No orange is fresh at the start, so no time passes.")
    return Why(
        f"No orange spoils later than the one at {list(way[-1])}, in minute {expected}.",
        Trace("the rot's way", way),
    )


SYMPTOMS: dict[str, Symptom] = {
    "one_minute_too_many": WrongAnswers(one_more),
    "first_rotten_only": WrongAnswers(from_one_source, depends_on_order=True),
    "fresh_left_unnoticed": WrongAnswers(never_impossible),
    "marked_when_popped": WrongAnswers(late_from_two_sources),
}
