"""How Increasing Paths' mistakes show in behaviour."""

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers
from judge.kit.grids import cells, neighbours

MODULUS = 1_000_000_007


def counts(grid: list[list[int]], way: int) -> list[int]:
    """The paths that end on each cell or, if `way` is -1, that start there."""
    shape, known = (len(grid), len(grid[0])), dict[tuple[int, int], int]()
    for row, column in sorted(cells(*shape), key=lambda cell: way * grid[cell[0]][cell[1]]):
        around = neighbours((row, column), *shape)
        before = (known[r, c] for r, c in around if way * grid[r][c] < way * grid[row][column])
        known[row, column] = 1 + sum(before)
    return list(known.values())


def in_32_bits(case: Case, _: int, got: int) -> bool:
    """The answer is below zero, or is what is left of a total that has overflowed."""
    totals = (sum(count % MODULUS for count in counts(case["grid"], way)) for way in (1, -1))
    wrapped = [(total + 2**31) % 2**32 - 2**31 for total in totals if total >= 2**31]
    return bool(wrapped) and (got < 0 or any((got - each) % MODULUS == 0 for each in wrapped))


def why(case: Case, expected: int, got: int) -> Why:
    grid = case["grid"]
    total, singles = sum(counts(grid, 1)), len(grid) * len(grid[0])
    if not 0 <= got < MODULUS:
        return Why(f"After the modulus is applied, a count is from 0 to {MODULUS - 1:,}.")
    if total >= MODULUS:
        return Why(
            f"There are {total:,} paths, and {expected:,} is that number modulo {MODULUS:,}."
        )
    return Why(
        f"Paths of one cell: {singles:,}. Longer paths that always rise: {total - singles:,}."
    )


SYMPTOMS: dict[str, Symptom] = {
    "not_memoised": Slowdown(
        miniature={"grid": [[row + column + 1 for column in range(5)] for row in range(5)]},
    ),
    "sum_overflows": WrongAnswers(in_32_bits, is_decisive=True),
    "modulus_forgotten": WrongAnswers(lambda _, expected, got: (got - expected) % MODULUS == 0),
}
