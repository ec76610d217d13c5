"""Sudoku Solver: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, product
from random import Random

from judge.kit import (
    CHAR,
    Bounds,
    Case,
    Definition,
    Family,
    Grid,
    Group,
    OneOf,
    Rule,
    Signature,
    list_of,
)

DIGITS = "123456789"
UNITS_OF = [(cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81)]
# Each needs a guess, but under 2,500 calls if it is filled by rows or columns, from either end.
HARD = (
    "1..5..9..9.7.1.45.83...917......43156..12...93....5...4..8.2.6...9.5...158......4",
    "...6.5......17....61..2897..867.1.9..248.6..5.372..4........6..4.25.7....71...8..",
    "538..2...62.9...3.7..85....8...9.2.7..257...61....8........4.73481.3..25.7.1.....",
    "13....2.6.793..84...2..1.7......7.....8.....55.6.49..3..51..6.73..6...82.6.98....",
    "...2...3.....79..5.68.4.1.2..7...3..12.....76.9..172..98.46...3.75.3..646.4......",
    "95....7.8...7.9..272...1.944..9.287..87.....9..547.2......9543..4..3.9...6.2.....",
)


def solutions(text: str) -> Iterator[str]:
    """A board is written as one string. The cell with the fewest options is filled first."""
    used = {
        (unit, text[cell]) for cell in range(81) for unit in UNITS_OF[cell] if text[cell] != "."
    }
    if len(used) < 3 * (81 - text.count(".")):
        return
    options = {
        cell: [digit for digit in DIGITS if used.isdisjoint(product(UNITS_OF[cell], digit))]
        for cell in range(81)
        if text[cell] == "."
    }
    if not options:
        yield text
        return
    if forced := {cell: digits[0] for cell, digits in options.items() if len(digits) == 1}:
        yield from solutions("".join(forced.get(cell, text[cell]) for cell in range(81)))
        return
    cell = min(options, key=lambda cell: len(options[cell]))
    for digit in options[cell]:
        yield from solutions(text[:cell] + digit + text[cell + 1 :])


def has_one_solution(case: Case) -> bool:
    return len(list(islice(solutions("".join(map("".join, case["board"]))), 2))) == 1


SIGNATURE = Signature("solveSudoku", {"board": list_of(list_of(CHAR))}, in_place="board")
BOUNDS = Bounds(
    SIGNATURE,
    {"board": Grid(OneOf(DIGITS + "."), 9, 9)},
    Rule("the board has exactly one solution", has_one_solution),
)


def puzzle(text: str, empty: Iterable[int] = ()) -> Case:
    gone = set(empty)
    cells = ["." if cell in gone else text[cell] for cell in range(81)]
    return {"board": [cells[start : start + 9] for start in range(0, 81, 9)]}


def disguised(rng: Random, text: str) -> str:
    """With other digits, and perhaps turned or mirrored. That leaves it as hard as it was."""
    text = text.translate(str.maketrans(DIGITS, "".join(rng.sample(DIGITS, 9))))
    text = rng.choice([text, "".join(text[column::9] for column in range(9))])
    return rng.choice([text, text[::-1]])


def full_boards(rng: Random, count: int) -> Iterator[str]:
    """The rows of each band of boxes are shuffled, and so are the columns."""
    solved = [next(solutions(text)) for text in HARD]
    for _ in range(count):
        text = disguised(rng, rng.choice(solved))
        rows, columns = ([b + n for b in (0, 3, 6) for n in rng.sample(range(3), 3)] for _ in "rc")
        yield "".join(text[9 * row + column] for row in rows for column in columns)


def one_empty_part(rng: Random) -> Iterator[Case]:
    """Each cell in turn, then each row, column and box, and then each digit."""
    (full,) = full_boards(rng, 1)
    yield from (puzzle(full, [cell]) for cell in range(81))
    yield from (puzzle(full, (c for c in range(81) if unit in UNITS_OF[c])) for unit in range(27))
    yield from (puzzle(full.replace(digit, ".")) for digit in DIGITS)


def two_ways_but_for_a_box(rng: Random) -> Iterator[Case]:
    """The corners of a rectangle could swap their digits, if it were not for four other cells.

    Those lie in the same line of their four boxes, so a check that skips one line misses them all.
    """
    apart = [(one, other) for one, other in combinations(range(9), 2) if one // 3 != other // 3]
    for full in full_boards(rng, 70):
        holder = {(UNITS_OF[cell][2], full[cell]): cell for cell in range(81)}
        for (top, bottom), (left, right) in product(apart, apart):
            a, b, c, d = 9 * top + left, 9 * top + right, 9 * bottom + left, 9 * bottom + right
            if full[a] == full[d] and full[b] == full[c]:
                swaps = (a, b), (b, a), (c, d), (d, c)
                barring = [holder[UNITS_OF[cell][2], full[other]] for cell, other in swaps]
                if 1 in (len({e // 9 % 3 for e in barring}), len({e % 3 for e in barring})):
                    yield puzzle(full, [a, b, c, d])


def dug_out(rng: Random, count: int, fewest: int, most: int) -> Iterator[Case]:
    for full in full_boards(rng, count):
        empty = rng.sample(range(81), rng.randint(fewest, most))
        while not has_one_solution(case := puzzle(full, empty)):
            empty.pop()
        yield case


def needs_a_guess(rng: Random) -> Iterator[Case]:
    return (puzzle(disguised(rng, text)) for text in HARD)


def examples(_: Random) -> Iterator[Case]:
    empty = [cell for cell in range(81) if HARD[0][cell] == "."]
    yield puzzle(next(solutions(HARD[0])), empty[::3])


PROBLEM = Definition(
    title="Sudoku Solver",
    leetcode=37,
    order=160,
    difficulty="hard",
    technique="stopping at the first answer",
    track="Choices without a board",
    gives_way=True,
    signature=SIGNATURE,
    bounds=BOUNDS,
    blank=".",
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples),
        Family("one_empty_part", Group.EDGES, "a board with one part empty", one_empty_part, 2.0),
        Family(
            "two_ways_but_for_a_box",
            Group.EDGES,
            "a board that only its boxes decide",
            two_ways_but_for_a_box,
        ),
        Family(
            "few_empty_cells",
            Group.SMALL,
            "a nearly full board",
            lambda rng: dug_out(rng, 350, 2, 12),
            3.0,
        ),
        Family(
            "half_empty",
            Group.SMALL,
            "a board that is about half full",
            lambda rng: dug_out(rng, 30, 28, 38),
            3.0,
        ),
        Family("needs_a_guess", Group.LARGE, "a board that needs a guess", needs_a_guess, 5.0),
    ],
    fingerprint="77cdbb7c469e281e",
)
