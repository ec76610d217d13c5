"""Different things that a careless encoding takes for one: letters, cells and words."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from random import Random

from judge.kit.grids import Cell, cells, neighbours, read_path
from judge.kit.words import Board

LARGEST_CHANGE = 11
_MIDDLE_LETTERS = "lmno"


def letter_pairs(rng: Random, alphabet: str) -> Iterator[tuple[str, str]]:
    """Whatever shift, flip of bits or mirroring turns one letter into another, a pair has it."""
    pairs = list(permutations(alphabet, 2))
    met = set[tuple[str, int]]()
    rng.shuffle(pairs)
    for least_new in 3, 2, 1:  # So that few pairs do.
        for one, other in pairs:
            x, y = ord(one), ord(other)
            relations = {("shift", y - x), ("flip", y ^ x), ("mirror", y + x)}
            if len(relations - met) >= least_new:
                met |= relations
                yield one, other


def steps_onto_marks(board: Board, alphabet: str) -> list[str]:
    """For each cell and letter, a word that steps off the cell and reads the letter back on it."""
    shape = len(board), len(board[0])
    steps = (read_path(board, [cell, neighbours(cell, *shape)[0]]) for cell in cells(*shape))
    return [step + letter for step in steps for letter in alphabet]


def elbows(rows: int, columns: int, most_cells: int) -> Iterator[list[Cell]]:
    """Paths with one bend. However far apart two cells of a path can be, two of these are so.

    So a key that is linear in the row and the column, and that two cells share, cuts one short.
    The last has (1, 11) and (11, 1), whose digits run together, if they fit.
    """
    down_at_most, across_at_most = min(rows, most_cells) - 1, min(columns, most_cells) - 1
    for down in range(min(down_at_most, most_cells - 1 - across_at_most), down_at_most + 1):
        across = min(across_at_most, most_cells - 1 - down)
        for side in 0, across:
            stem = [(rows - 1 - row, side) for row in range(down, 0, -1)]
            yield stem + [(rows - 1, abs(side - column)) for column in range(across + 1)]
    if min(rows, columns) > 11 and most_cells >= 21:
        yield [(1, column) for column in range(11, 1, -1)] + [(row, 1) for row in range(1, 12)]


def same_hashes(rng: Random, longest: int) -> Iterator[tuple[str, list[str]]]:
    """A word, and others of its length. Each usual rolling hash confuses it with one of them.

    benchmarks/collisions.py lists the bases and the moduli. Either end may be hashed first.
    """
    changes = Path(__file__).with_name("collisions.txt").read_text(encoding="ascii").split()
    for length in sorted({len(each) for each in changes if len(each) <= longest}):
        word = "".join(rng.sample(_MIDDLE_LETTERS, 4) * length)[:length]
        fitting = (each[::way] for each in changes if len(each) == length for way in (1, -1))
        yield word, list(dict.fromkeys(_changed(word, change) for change in fitting))
    for length in (each for each in (128, 1_024) if each <= longest):
        # A Thue-Morse word and its opposite collide in 32 bits, or in 64, under every odd base.
        one, other = (
            "".join(two[n.bit_count() % 2] for n in range(length)) for two in ("ab", "ba")
        )
        yield one, [other]


def _changed(word: str, change: str) -> str:
    return "".join(chr(ord(a) + ord(b) - ord("m")) for a, b in zip(word, change, strict=True))
