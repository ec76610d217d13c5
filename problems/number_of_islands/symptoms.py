"""How Number of Islands' mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom, Why
from judge.kit.grids import Cell, cells_without, letters, neighbours

MOST_LISTED = 4


def first_cells(grid: list[list[str]]) -> list[Cell]:
    """One for each island, in reading order."""
    left, firsts = cells_without(grid, "0"), []
    while left:
        waiting = [next(iter(left))]
        firsts.append(waiting[0])
        while waiting:
            if left.pop(cell := waiting.pop(), None):
                waiting += neighbours(cell, len(grid), len(grid[0]))
    return firsts


def why(case: Case, expected: int, _: int) -> Why | None:
    if expected > MOST_LISTED:
        return None
    if not expected:
        return Why("The map has no land.")
    *others, last = (str(list(cell)) for cell in first_cells(case["grid"]))
    if not others:
        return Why(f"All of the land is joined to the cell {last}, so it is one island.")
    return Why(
        f"The cells {', '.join(others)} and {last} are on different islands: no steps up, down, "
        "left or right lead over land from one to another."
    )


SYMPTOMS: dict[str, Symptom] = {
    "marked_when_popped": Slowdown(miniature={"grid": letters("111111/" * 6)}),
}
