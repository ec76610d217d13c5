"""Word Search: its signature, bounds and hidden tests."""

from collections.abc import Iterator
from itertools import islice, product
from random import Random
from string import ascii_letters

from judge.kit import (
    BOOL,
    CHAR,
    STRING,
    Case,
    Definition,
    Family,
    Group,
    Pair,
    Rule,
    Signature,
    Span,
    list_of,
)
from judge.kit.grids import (
    cells,
    every_grid,
    letters,
    painted,
    random_grid,
    random_path,
    random_text,
    read_path,
    shapes,
    side_bounds,
    symmetries,
)
from judge.kit.look_alikes import elbows, letter_pairs
from judge.kit.traps import trap_families
from judge.kit.words import Board, trace_word

SIDE, LONGEST = 6, 15


def case(board: Board, word: str) -> Case:
    return {"board": board, "word": word}


def hit_and_miss(
    rng: Random, rows: int, columns: int, alphabet: str, length: int
) -> Iterator[Case]:
    """A word that is on a random board, then that word with one letter changed."""
    board = random_grid(rng, rows, columns, alphabet)
    word = read_path(board, random_path(rng, rows, columns, min(length, rows * columns)))
    yield case(board, word)
    place = rng.choice([0, len(word) - 1, rng.randrange(len(word))])
    other = rng.choice(alphabet.replace(word[place], ""))
    yield case(board, word[:place] + other + word[place + 1 :])


def examples(_: Random) -> Iterator[Case]:
    for word in "SEE", "ABCCED", "ABCB":
        yield case(letters("ABCE/SFCS/ADEE"), word)


def one_cell(_: Random) -> Iterator[Case]:
    for letter, word in product("aZq", ["a", "Z", "q", "aa", "aZ", "Za", "Z" * LONGEST]):
        yield case([[letter]], word)


def one_row(rng: Random) -> Iterator[Case]:
    for columns, alphabet in product(range(2, SIDE + 1), ["ab", "abcde"]):
        for length in range(1, columns + 1):
            yield from hit_and_miss(rng, 1, columns, alphabet, length)


def one_column(rng: Random) -> Iterator[Case]:
    for each in one_row(rng):
        yield case([[letter] for letter in each["board"][0]], each["word"])


def tall_and_wide(rng: Random) -> Iterator[Case]:
    """A short word at every cell of every oblong, so that none is out of the search's reach."""
    for rows, columns in (2, 6), (6, 2), (3, 5), (5, 3), (5, 6), (6, 5), (6, 6):
        paint = dict(zip(cells(rows, columns), rng.sample(ascii_letters, 36), strict=False))
        board = painted(rows, columns, paint, "")
        for row, column in paint:
            beside = (row, abs(column - 1)) if rng.random() < 0.5 else (abs(row - 1), column)
            yield case(board, paint[row, column])
            yield case(board, read_path(board, [(row, column), beside]))


def both_cases(rng: Random) -> Iterator[Case]:
    """Every letter, next to its other case. None of them is safe to mark a cell with."""
    for letter in ascii_letters:
        twin, other = letter.swapcase(), "x" if letter in "qQ" else "q"
        yield case([[letter]], twin)
        yield case([[letter, twin]], letter + twin)
        yield case([[letter, other, "m", twin]], letter + other + twin)
        yield case([["k", other, "m", letter]], "k" + other + letter)
    for _ in range(20):
        yield from hit_and_miss(rng, 3, 3, "aAbB", rng.randint(2, 6))


def marks_as_letters(rng: Random) -> Iterator[Case]:
    """The word is there only if the first cell, once marked, reads as the word's last letter."""
    for first, last in letter_pairs(rng, ascii_letters):
        middle, wall = rng.sample([each for each in ascii_letters if each not in first + last], 2)
        # The spare letters get it past any count, and make the first letter the rarer end.
        yield case([[first, middle, wall, last, last, middle]], first + middle + last)


def far_cells(rng: Random) -> Iterator[Case]:
    """Paths from side to side, and steps back onto the cells that come last in either order."""
    for rows, columns in (6, 6), (5, 6), (6, 5), (2, 6), (6, 2):
        paint = dict(zip(cells(rows, columns), rng.sample(ascii_letters, 36), strict=False))
        for path in elbows(rows, columns, LONGEST):
            board = painted(rows, columns, paint, "")
            yield case(board, read_path(board, path))
        corner = rows - 1, columns - 1
        board = painted(rows, columns, paint | {(0, 0): paint[corner]}, "")
        yield case(board, read_path(board, [corner, (rows - 1, columns - 2), corner]))


def whole_board(rng: Random) -> Iterator[Case]:
    """Words that need every cell, and words one letter longer than that."""
    for rows, columns in shapes(2, LONGEST, SIDE):
        hit, miss = hit_and_miss(rng, rows, columns, "abcd", LONGEST)
        yield from (hit, miss, case(hit["board"], (hit["word"] + hit["word"][-2])[:LONGEST]))
    for rows, columns in shapes(2, 8, SIDE):
        for extra in 0, 1:
            yield case(painted(rows, columns, {}, "a"), "a" * (rows * columns + extra))


def longest_word(rng: Random) -> Iterator[Case]:
    for length in [*range(9, LONGEST), *[LONGEST] * 12]:
        yield from hit_and_miss(rng, SIDE, SIDE, ascii_letters, length)


def every_tiny_board(_: Random) -> Iterator[Case]:
    """Every board of a and b up to four cells, with every word of a and b that could fit."""
    for rows, columns in shapes(2, 4, SIDE):
        for board in every_grid(rows, columns, "ab"):
            if board[0][0] == "a":  # The others are these with the letters swapped.
                for length in range(1, rows * columns + 1):
                    for word in product("ab", repeat=length):
                        yield case(board, "".join(word))


def dense_boards(rng: Random) -> Iterator[Case]:
    for _ in range(120):
        rows, columns = rng.choice(shapes(6, 12, 4))
        alphabet = rng.choice(["ab", "abc"])
        hit, miss = hit_and_miss(rng, rows, columns, alphabet, rng.randint(3, 9))
        yield from (hit, miss, case(hit["board"], random_text(rng, alphabet, rng.randint(2, 7))))


def full_size(rng: Random) -> Iterator[Case]:
    for _ in range(30):
        alphabet = rng.choice(["abc", "aBcD", "vwxyZ"])
        yield from hit_and_miss(rng, SIDE, SIDE, alphabet, rng.randint(6, LONGEST))


def mostly_a(rng: Random) -> Iterator[Case]:
    """They resemble the well-known slow inputs, but the word is there and is cheap to find."""
    corner_marks = [{}, {(4, 5): "B", (5, 4): "B"}, {(5, 5): "B"}, {(5, 5): "a"}]
    for marks in corner_marks * 8:
        path = random_path(rng, SIDE, SIDE, LONGEST)
        paint = {cell: rng.choice("BCD") for cell in path} | marks
        for letters_set, read in (paint, path), (marks, path[:3]):
            board = painted(SIDE, SIDE, letters_set, "A")
            yield case(board, read_path(board, read))
    for word in "A" * 13 + "BB", "A" * 14 + "B", "B" + "A" * 14, "A" * 14 + "a", "A" * 15:
        rim = (
            [(r, 0) for r in range(5, 0, -1)]
            + [(0, c) for c in range(5)]
            + [(r, 5) for r in range(5)]
        )
        board = painted(SIDE, SIDE, dict(zip(rim, word, strict=True)), "C")
        yield from (case(turned, word) for turned in symmetries(board))


def near_misses(rng: Random) -> Iterator[Case]:
    for _ in range(5):
        yield from hit_and_miss(rng, SIDE, SIDE, "AB", LONGEST)
    # The word is there, but a search that gives up after some thousands of steps never gets to it.
    for board in islice(symmetries(letters("AAAAAA/AAAAAA/AAAAAA/CCCCCC/AAAAAA/AAAAAB")), 0, 8, 3):
        yield case(board, "A" * 11 + "B")


def beside_words_that_are_there(provoking: list[Case]) -> Pair:
    control = [case(each["board"], each["board"][1][1] * LONGEST) for each in provoking]
    return Pair(provoking, control, "the same boards with a word that is there")


def missing_letter(rng: Random) -> Iterator[Pair]:
    provoking: list[Case] = []
    for common, rare in ["AB", *(rng.sample(ascii_letters, 2) for _ in range(3))]:
        board = painted(SIDE, SIDE, {}, common)
        provoking += case(board, common * 13 + rare * 2), case(board, common * 13 + rare + common)
    yield beside_words_that_are_there(provoking)


def rare_end(rng: Random) -> Iterator[Pair]:
    provoking: list[Case] = []
    for common, rare in ["AB", *(rng.sample(ascii_letters, 2) for _ in range(7))]:
        corners = rng.sample([(r, c) for r in (0, SIDE - 1) for c in (0, SIDE - 1)], 2)
        board = painted(SIDE, SIDE, dict.fromkeys(corners, rare), common)
        provoking += case(board, common * 13 + rare * 2), case(board, rare * 2 + common * 13)
    yield beside_words_that_are_there(provoking)


def only_letters(case: Case) -> bool:
    return set(case["word"]).union(*case["board"]) <= set(ascii_letters)


PROBLEM = Definition(
    title="Word Search",
    leetcode=79,
    order=10,
    difficulty="medium",
    technique="backtracking",
    track="Backtracking on a board",
    is_core=True,
    signature=Signature("exist", {"board": list_of(list_of(CHAR)), "word": STRING}, BOOL),
    bounds=[
        *side_bounds("board", SIDE),
        Span("letters in the word", 1, LONGEST, lambda case: [len(case["word"])]),
        Rule("every letter is a to z or A to Z", only_letters),
    ],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_cell", Group.EDGES, "a board of one cell", one_cell, 1.0),
        Family("one_row", Group.EDGES, "a board of one row", one_row, 1.0),
        Family("one_column", Group.EDGES, "a board of one column", one_column, 1.0),
        Family("tall_and_wide", Group.EDGES, "a short word, anywhere", tall_and_wide, 1.0),
        Family("both_cases", Group.EDGES, "a mix of small and capital letters", both_cases, 1.0),
        Family("whole_board", Group.EDGES, "a word that needs every cell", whole_board, 1.0),
        Family("longest_word", Group.EDGES, "a long word on a full board", longest_word, 1.0),
        Family(
            "marks_as_letters",
            Group.EDGES,
            "a word that would need a marked cell to read as a letter",
            marks_as_letters,
            1.0,
        ),
        Family("far_cells", Group.EDGES, "a path between cells far apart", far_cells, 1.0),
        *trap_families(case),
        Family("every_tiny_board", Group.SMALL, "a tiny board", every_tiny_board, 1.0),
        Family("dense_boards", Group.SMALL, "a small board of few letters", dense_boards, 2.0),
        Family("full_size", Group.LARGE, "a full board of few letters", full_size, 2.0),
        Family("mostly_a", Group.LARGE, "a full board, or a word, of mostly A", mostly_a, 2.0),
        Family(
            "near_misses",
            Group.SPEED,
            "a full board of two letters, where many paths start like the word",
            near_misses,
            budget_s=4.0,
        ),
        Family(
            "missing_letter",
            Group.STRETCH,
            "a board of one letter, and a word that ends in a letter the board lacks",
            missing_letter,
            budget_s=1.0,
            defeats="plain_backtracking",
        ),
        Family(
            "rare_end",
            Group.STRETCH,
            "a word with one end that fits nearly everywhere and one that fits nowhere",
            rare_end,
            budget_s=1.0,
            defeats="plain_backtracking",
        ),
    ],
    trace=lambda case, expected, _: trace_word(case["board"], case["word"]) if expected else None,
    fingerprint="7f4019d3cd4b3c06",
)
