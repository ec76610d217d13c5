"""Word Hunt: its signature, bounds, checker and hidden tests.

No board before the speed test has over ten cells, so a search that never prunes gets that far.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, permutations, product
from random import Random
from string import ascii_lowercase

from judge.kit import (
    CELL,
    CHAR,
    STRING,
    Case,
    Definition,
    Family,
    Flaw,
    Group,
    Pair,
    Signature,
    Trace,
    list_of,
    members,
    spell,
)
from judge.kit.capacity import capacity_test
from judge.kit.grids import (
    cells,
    eight_neighbours,
    every_grid,
    letters,
    random_grid,
    random_path,
    random_text,
    read_path,
    shapes,
    side_bounds,
    symmetries,
)
from judge.kit.look_alikes import same_hashes, steps_onto_marks
from judge.kit.words import Board, distinct_letters, word_bounds

SIDE, LONGEST, MOST_WORDS = 5, 16, 20_000
Path = list[list[int]]
SMALL_SHAPES = (2, 2), (2, 3), (3, 2)


def case(board: Board, words: Iterable[str]) -> Case:
    return {"board": board, "words": list(dict.fromkeys(words))}


def planted(rng: Random, board: Board, length: int) -> str:
    """A word that is on the board, shorter than asked only if the board is too small."""
    rows, columns = len(board), len(board[0])
    path = random_path(rng, rows, columns, min(length, rows * columns), eight_neighbours)
    return read_path(board, path)


def examples(_: Random) -> Iterator[Case]:
    yield case(letters("cat/ors"), ["cat", "cars", "oat", "at", "cot", "tart"])
    yield case(letters("se/ex"), ["see"])


def short_words(rng: Random) -> Iterator[Case]:
    for rows, columns in shapes(1, 6, 3) * 3:
        board = distinct_letters(rng, rows, columns)
        yield case(board, [planted(rng, board, length) for length in rng.sample([1, 2, 3], 3)])


def every_step(rng: Random) -> Iterator[Case]:
    """Every three cells as a word, so each step is tried, and each jump, also over the edge."""
    for rows, columns in [*shapes(3, 6, SIDE), (2, 4), (4, 2)]:
        board = distinct_letters(rng, rows, columns)
        yield case(board, (read_path(board, p) for p in permutations(cells(rows, columns), 3)))
    for board in symmetries(letters("ab/cd")):
        yield case(board, ["adb"])
    for board in symmetries(letters("aaaab")):  # The start looks like the cell beside it.
        yield case(board, ["aab"])


def every_letter(_: Random) -> Iterator[Case]:
    """No letter is safe to mark a cell with, and no word is safe to use as a key."""
    yield case(letters("ab/cd"), ["ab" + letter for letter in ascii_lowercase])
    for start in range(24):
        word = ascii_lowercase[start : start + 3]
        yield case([list(word)], [word, word[::-1], "z" * LONGEST])
    for word in "end", "word":
        yield case([list(f"x{word}")], ["x", f"x{word}", word, word[:-1] + "x"])


def marks_as_letters(rng: Random) -> Iterator[Case]:
    alphabet = rng.sample(ascii_lowercase, 26)
    for start in 0, 5, 10, 15, 20, 21:
        board = [alphabet[start : start + SIDE]]
        yield case(board, steps_onto_marks(board, ascii_lowercase))


def colliding_words(rng: Random) -> Iterator[Case]:
    for word, others in same_hashes(rng, 10):
        yield case(
            [list(word[:SIDE]), list(word[SIDE:].ljust(SIDE, "z"))[::-1]],
            [word[:-1] + "z", *others],
        )


def steps_back(rng: Random) -> Iterator[Case]:
    """Words that would need a cell twice: the last one, the one before, or the first."""
    for length, back in product([2, 3, 4, 5] * 6, [1, 2, 3]):
        board = distinct_letters(rng, *rng.choice(SMALL_SHAPES))
        word = planted(rng, board, length)
        yield case(board, [word + word[-min(back, length)], word + word[0], word + word[-2]])


def found_twice(rng: Random) -> Iterator[Case]:
    for _ in range(60):
        half = distinct_letters(rng, rng.randint(1, 2), 2)
        board = rng.choice(list(symmetries([row + row[:1] for row in half])))
        yield case(board, [planted(rng, board, rng.randint(3, 4)) for _ in range(2)])


def shared_cells(rng: Random) -> Iterator[Case]:
    """Words that cross, begin alike, or are each other's beginnings."""
    for _ in range(150):
        board = distinct_letters(rng, *rng.choice(SMALL_SHAPES))
        word = planted(rng, board, rng.randint(4, 6))
        words = [word, word[:3], word[::-1], word[:2] + planted(rng, board, 2)]
        yield case(board, rng.sample(words, 4))


def every_tiny_board(_: Random) -> Iterator[Case]:
    words = ["".join(word) for length in (3, 4, 5) for word in product("ab", repeat=length)]
    for rows, columns in (1, 4), (2, 2), (2, 3), (3, 2):
        for board in every_grid(rows, columns, "ab"):
            if board[0][0] == "a":  # The others are these with the letters swapped.
                yield case(board, words)


def dense_boards(rng: Random) -> Iterator[Case]:
    for rows, columns in [*SMALL_SHAPES * 20, *[(2, 4), (4, 2)] * 4, (3, 3)]:
        board = random_grid(rng, rows, columns, "abcd")
        words = [planted(rng, board, rng.randint(3, 9)) for _ in range(3)]
        yield case(board, [*words, *(word[:-1] + rng.choice("abcd") for word in words)])


def most_words(rng: Random) -> Iterator[Case]:
    """The words at both ends of the dictionary are on the board."""
    board = distinct_letters(rng, *rng.sample([2, SIDE], 2))
    first, last = ({planted(rng, board, length): 0 for length in range(3, 11)} for _ in range(2))
    text = random_text(rng, ascii_lowercase, 2 * MOST_WORDS)
    filler = (text[at : at + 3 + at % 2] for at in range(len(text)))
    words = [word for word in dict.fromkeys([*first, *filler]) if word not in last]
    yield case(board, [*words[: MOST_WORDS - len(last)], *last])


def largest_trie(rng: Random) -> Iterator[Case]:
    """Every word can be made of the board's letters, and those at both ends are on the board."""
    board = distinct_letters(rng, SIDE, SIDE)
    found, on_it = [planted(rng, board, 4) for _ in range(20)], "".join(map("".join, board))
    filler = ("".join(rng.sample(on_it, LONGEST)) for _ in range(MOST_WORDS - 20))
    yield case(board, [*found[:10], *filler, *found[10:]])


def full_board(rng: Random) -> Iterator[Case | Pair]:
    """Each long word has a twin that is never found, so stopping early is no way out."""
    words = ["abc", "acacacacacacacac", "cacacaca"]  # A long one defeats any limit on the depth.
    provoking = case(letters("abcde/fghij/klmno/pqrst/uvwxy"), words)
    yield Pair([provoking], [case(letters("abc/def"), words)] * 4, "four boards of six cells")
    for side, count in (SIDE, 14), (4, 140), (SIDE, 126), (SIDE, 140):
        board = random_grid(rng, side, side, "aeilnorst")
        words = [planted(rng, board, 3 + number % (LONGEST - 2)) for number in range(count)]
        twins = [word[:-1] + rng.choice("aeilnorst") for word in words]
        yield case(board, rng.sample(words + twins, 2 * count))
    yield case(letters("aaaa/aaaa/aaaa/aaaa"), ["aaa"])


def fault_in(board: Board, path: Path) -> Flaw | None:
    """Why this is no path on the board."""
    steps = [(row, column) for row, column in path]
    shown = f"The path {spell(path, 60)}"
    if not set(steps) <= set(cells(len(board), len(board[0]))):
        return Flaw("outside", f"{shown} leaves the board.")
    if len(set(steps)) < len(steps):
        return Flaw("crosses", f"{shown}, for {spell(read_path(board, steps))}, uses a cell twice.")
    if any(b not in eight_neighbours(a, len(board), len(board[0])) for a, b in pairwise(steps)):
        return Flaw("jumps", f"{shown} has a step between cells that do not touch.")
    return None


def spelled(board: Board, paths: list[Path]) -> list[str]:
    return ["".join(board[row][column] for row, column in path) for path in paths]


def check(case: Case, expected: list[Path], got: list[Path]) -> Flaw | None:
    board = case["board"]
    if fault := next(filter(None, (fault_in(board, path) for path in got)), None):
        return fault
    wanted, given = spelled(board, expected), spelled(board, got)
    return None if sorted(wanted) == sorted(given) else members(wanted, given)


def trace_missed(case: Case, expected: list[Path], got: list[Path]) -> Trace | None:
    board = case["board"]
    if any(fault_in(board, path) for path in got):
        return None
    for word, path in zip(spelled(board, expected), expected, strict=True):
        if word not in spelled(board, got):
            return Trace(f"path of {spell(word)}", [(row, column) for row, column in path])
    return None


PROBLEM = Definition(
    title="Word Hunt",
    order=80,
    difficulty="medium",
    technique="a trie, with 8 directions",
    track="Tries",
    signature=Signature(
        "word_hunt",
        {"board": list_of(list_of(CHAR)), "words": list_of(STRING)},
        returns=list_of(list_of(CELL)),
        any_order=True,
    ),
    bounds=[*side_bounds("board", SIDE), *word_bounds(MOST_WORDS, LONGEST)],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("short_words", Group.EDGES, "a list of words of 1 to 3 letters", short_words, 1.0),
        Family("every_step", Group.EDGES, "a word for every three cells", every_step, 1.0),
        Family("every_letter", Group.EDGES, "a test of each letter", every_letter, 1.0),
        Family(
            "marks_as_letters",
            Group.EDGES,
            "a list of words that would need a marked cell to read as a letter",
            marks_as_letters,
            1.0,
        ),
        Family(
            "colliding_words",
            Group.EDGES,
            "a list of words with equal hashes",
            colliding_words,
            1.5,
        ),
        Family("steps_back", Group.SMALL, "a word that needs a cell twice", steps_back, 1.0),
        Family("found_twice", Group.SMALL, "a board with two paths to a word", found_twice, 1.0),
        Family("shared_cells", Group.SMALL, "a list of words that cross", shared_cells, 1.0),
        Family("every_tiny_board", Group.SMALL, "a tiny board", every_tiny_board, 1.5),
        Family("dense_boards", Group.SMALL, "a small board of few letters", dense_boards, 1.5),
        Family("most_words", Group.LARGE, "a dictionary of 20,000 words", most_words, 3.0),
        capacity_test(largest_trie, 2.0, spares=["python"]),
        Family(
            "full_board",
            Group.SPEED,
            "a board of 4x4 or 5x5, with millions of paths that begin no word",
            full_board,
            budget_s=2.0,
        ),
    ],
    check=check,
    trace=trace_missed,
    has_diagonal_steps=True,
    fingerprint="2313bb3fe4edab5d",
)
