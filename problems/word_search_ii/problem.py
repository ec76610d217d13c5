"""Word Search II: its signature, bounds and hidden tests."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from random import Random
from string import ascii_lowercase

from judge.kit import (
    CHAR,
    STRING,
    Case,
    Definition,
    Family,
    Group,
    Pair,
    Signature,
    Trace,
    list_of,
)
from judge.kit.capacity import capacity_test, unrelated_words
from judge.kit.grids import (
    cells,
    every_grid,
    letters,
    neighbours,
    painted,
    random_grid,
    random_path,
    random_text,
    read_path,
    shapes,
    side_bounds,
    symmetries,
)
from judge.kit.look_alikes import elbows, same_hashes, steps_onto_marks
from judge.kit.traps import trap_families
from judge.kit.words import Board, distinct_letters, trace_word, word_bounds

SIDE, LONGEST, MOST_WORDS = 12, 10, 30_000
CORNERS = [(SIDE - 1, 0), (0, SIDE - 1)]


def case(board: Board, words: Iterable[str]) -> Case:
    return {"board": board, "words": list(dict.fromkeys(words))}


def shuffled(rng: Random, words: list[str]) -> list[str]:
    return rng.sample(words, len(words))


def planted(rng: Random, board: Board, length: int) -> str:
    """A word that is on the board, shorter than asked only if the board is too small."""
    rows, columns = len(board), len(board[0])
    return read_path(board, random_path(rng, rows, columns, min(length, rows * columns)))


def hits_and_misses(rng: Random, board: Board, alphabet: str, lengths: Iterable[int]) -> Case:
    """Words that are on the board, and each of them with one letter drawn again."""
    words: list[str] = []
    for length in lengths:
        word = planted(rng, board, length)
        place = rng.choice([len(word) - 1, rng.randrange(len(word))])
        words += word, word[:place] + rng.choice(alphabet) + word[place + 1 :]
    return case(board, shuffled(rng, words))


def examples(_: Random) -> Iterator[Case]:
    words = ["cat", "cats", "care", "core", "cord", "dent", "tent", "rent", "tea", "seat"]
    yield case(letters("cats/orea/dent"), words)
    yield case(letters("no/xx"), ["noon", "on", "non"])


def one_cell(_: Random) -> Iterator[Case]:
    for letter, words in product("az", [["a"], ["z"], ["aa"], ["az", "a", "z", "z" * LONGEST]]):
        yield case([[letter]], words)


def one_row(rng: Random) -> Iterator[Case]:
    for columns, alphabet in product(range(2, SIDE + 1), ["ab", ascii_lowercase]):
        board = random_grid(rng, 1, columns, alphabet)
        yield hits_and_misses(rng, board, alphabet, range(1, min(columns, LONGEST) + 1))


def one_column(rng: Random) -> Iterator[Case]:
    for each in one_row(rng):
        yield case([[letter] for letter in each["board"][0]], each["words"])


def tall_and_wide(rng: Random) -> Iterator[Case]:
    """A word from every cell of every oblong, so that none is out of the search's reach."""
    for rows, columns in (2, 12), (12, 2), (5, 9), (9, 5), (11, 12), (12, 11), (12, 12):
        board = random_grid(rng, rows, columns, ascii_lowercase)
        steps = [(a, b) for a in cells(rows, columns) for b in neighbours(a, rows, columns)]
        yield case(board, [read_path(board, step) for step in steps])


def every_letter(_: Random) -> Iterator[Case]:
    """No letter is safe to mark a cell with, and no word is safe to use as a key."""
    yield case(letters("ab/cd"), ["ab" + letter for letter in ascii_lowercase])
    yield case(letters("abcdefghi/rqponmlkj/stuvwxyzz"), ascii_lowercase)
    pairs = product(ascii_lowercase[:16], repeat=2)  # A count of 256 does not fit a byte.
    yield case(letters("abc"), ["a" + x + y for x, y in pairs])
    for word in "end", "word", "isend", "isword", "count", "refs":
        yield case([list(f"x{word}")], ["x", f"x{word}", word, word[0], word[:-1] + "x"])


def whole_board(rng: Random) -> Iterator[Case]:
    """Words that need every cell, and words one letter longer than that."""
    for rows, columns in shapes(2, LONGEST, SIDE):
        board = random_grid(rng, rows, columns, "abcd")
        word = planted(rng, board, LONGEST)
        yield case(board, [word, (word + word[-2])[:LONGEST]])
    for rows, columns in shapes(2, 8, 4):
        yield case(painted(rows, columns, {}, "a"), ["a" * n for n in range(1, LONGEST + 1)])


def longest_words(rng: Random) -> Iterator[Case]:
    for count in 1, 1, 5, 20:
        board = random_grid(rng, SIDE, SIDE, ascii_lowercase)
        yield hits_and_misses(rng, board, ascii_lowercase, [LONGEST] * count)


def marks_as_letters(rng: Random) -> Iterator[Case]:
    for half in ascii_lowercase[:13], ascii_lowercase[13:]:
        # Every letter is on the board, so that no word is left out for lacking one.
        both = rng.sample(half, 13) + [each for each in ascii_lowercase if each not in half]
        board = [[*both, "a"][at : at + 9] for at in (0, 9, 18)]
        yield case(board, (w for w in steps_onto_marks(board, ascii_lowercase) if w[0] in half))


def far_cells(rng: Random) -> Iterator[Case]:
    """Paths that go as far as they can, and steps back onto the cells that come last."""
    for rows, columns in (SIDE, SIDE), (5, SIDE), (SIDE, 5), (8, 9), (9, 8):
        board = random_grid(rng, rows, columns, ascii_lowercase)
        words = [read_path(board, path) for path in elbows(rows, columns, LONGEST)]
        yield case(board, words + [a + b + a for a, b in pairwise(board[-1][-4:])])


def colliding_words(rng: Random) -> Iterator[Case]:
    for word, others in same_hashes(rng, LONGEST):
        board = [list(word), ["z"] * len(word)]
        board += [
            list(ascii_lowercase[at : at + len(word)].ljust(len(word), "z")) for at in (0, 9, 18)
        ]
        yield case(board, [word[:-1] + "z", *others])
        yield case(board, [word, *others])
        for at in range(0, len(others), SIDE - 1):  # Found words may be told apart by their hash.
            found = [word, *others[at : at + SIDE - 1]]
            yield case(list(map(list, found)), found)


def found_twice(rng: Random) -> Iterator[Case]:
    """The board is its own mirror image, so each word has a second path."""
    for _ in range(24):
        half = distinct_letters(rng, rng.randint(1, 3), 2)
        board = rng.choice(list(symmetries([row + row[-2::-1] for row in half])))
        words = [planted(rng, half, rng.randint(2, 4)) for _ in range(rng.randint(1, 3))]
        yield case(board, words)


def prefixes(rng: Random) -> Iterator[Case]:
    """Words that begin other words, listed in any order, some of them with a false last letter."""
    for _ in range(80):
        board = distinct_letters(rng, *rng.choice(shapes(3, 12, 4)))
        word = planted(rng, board, rng.randint(3, 7))
        lengths = rng.sample(range(1, len(word) + 1), rng.randint(2, 3))
        strays = [word[:n] + word[0] for n in lengths[: rng.randint(0, 2)]]
        yield case(board, shuffled(rng, [word[:n] for n in lengths] + strays))


def shared_cells(rng: Random) -> Iterator[Case]:
    """Words that cross, share a start, or are each other backwards."""
    for _ in range(60):
        board = distinct_letters(rng, *rng.choice(shapes(4, 9, 3)))
        words = [planted(rng, board, rng.randint(2, 5)) for _ in range(rng.randint(2, 5))]
        yield case(board, shuffled(rng, [*words, words[0][::-1]]))


def every_tiny_board(_: Random) -> Iterator[Case]:
    """Every board of a and b up to six cells, with every word of a and b up to five letters."""
    words = ["".join(word) for length in range(1, 6) for word in product("ab", repeat=length)]
    for rows, columns in shapes(2, 6, 4):
        for board in every_grid(rows, columns, "ab"):
            if board[0][0] == "a":  # The others are these with the letters swapped.
                yield case(board, words)


def dense_boards(rng: Random) -> Iterator[Case]:
    for _ in range(150):
        alphabet = rng.choice(["ab", "abc", "abcd"])
        board = random_grid(rng, *rng.choice(shapes(4, 12, 4)), alphabet)
        lengths = [rng.randint(1, 8) for _ in range(rng.randint(1, 4))]
        yield hits_and_misses(rng, board, alphabet, lengths)


def full_size(rng: Random) -> Iterator[Case]:
    for alphabet in "abcd", "stuvwxyz":
        board = random_grid(rng, SIDE, SIDE, alphabet)
        lengths = [rng.randint(3, LONGEST) for _ in range(120)]
        yield hits_and_misses(rng, board, alphabet, lengths)


def most_words(rng: Random) -> Iterator[Case]:
    board = random_grid(rng, SIDE, SIDE, ascii_lowercase)
    text = random_text(rng, ascii_lowercase, 2 * MOST_WORDS)
    first, last = ([planted(rng, board, LONGEST) for _ in range(20)] for _ in range(2))
    # Mostly short, which keeps the test quick. The words at both ends are on the board.
    filler = (text[at : at + (LONGEST if at % 50 == 0 else 3 + at % 2)] for at in range(len(text)))
    words = [word for word in dict.fromkeys([*first, *filler]) if word not in last]
    yield case(board, words[: MOST_WORDS - len(set(last))] + last)


def largest_trie(rng: Random) -> Iterator[Case]:
    """The board has every letter, and the words at both ends of the list are on it."""
    board = random_grid(rng, SIDE, SIDE, ascii_lowercase)
    found = [planted(rng, board, LONGEST) for _ in range(40)]
    yield case(board, [*found[:20], *unrelated_words(rng, MOST_WORDS - 40, LONGEST), *found[20:]])


def all_a_board(rng: Random) -> Iterator[Pair]:
    """A word such as "bab" passes every filter but is never found, so stopping early is no use."""
    runs = ["a" * n for n in range(1, LONGEST + 1)]
    two_strays = painted(SIDE, SIDE, dict.fromkeys(CORNERS, "b"), "a")
    # Every solution must walk the paths of four cells here, so one that prunes late has room.
    control = case(two_strays, ["aaaababaaa", "a"])
    for board, words in (
        (painted(SIDE, SIDE, {}, "a"), runs),
        (two_strays, [*runs, "bab"]),
        (two_strays, [runs[0], runs[-1], "bab"]),  # Pruning only where a word ends does not help.
    ):
        about = "a board of the same size with fewer paths to follow"
        yield Pair([case(board, words)], [control], about)
    others = []
    for call in range(6):
        same, other = rng.sample(ascii_lowercase, 2)
        words = [same * n for n in (LONGEST, *rng.sample(range(1, LONGEST), rng.randint(5, 9)))]
        if call % 3:
            words.append(other + same + other)
        board = painted(SIDE, SIDE, dict.fromkeys(CORNERS * (call % 2), other), same)
        others.append(case(board, shuffled(rng, words)))
    yield Pair(others, [control] * 3, "three boards of the same size with fewer paths to follow")


def shared_prefix(rng: Random) -> Iterator[Pair]:
    """A chequerboard, a wall, and behind the wall the letters that would finish each word."""
    yield beside_other_beginnings([walled_off(rng, beginning=5, endings=6)])
    yield beside_other_beginnings([walled_off(rng, beginning=6, endings=12)])
    yield beside_other_beginnings([walled_off(rng) for _ in range(2)])


def walled_off(rng: Random, beginning: int = 0, endings: int = 0) -> tuple[Case, str]:
    """With the letter of the wall. The first words are the slow ones, and the last are found.

    Without a `beginning` of so many chequered letters, the words are slow from either end.
    """
    a, b, wall, *rest = shuffled(rng, list(ascii_lowercase))
    front = [list(((a + b) * SIDE)[row % 2 :][:SIDE]) for row in range(8)]
    if not beginning:
        behind = random_grid(rng, 3, SIDE, [a, b, *rest[:6]])
        words = shuffled(rng, slow_from_either_end(behind, a + b, rest[:6]))
    else:
        behind = [list("".join(rest * 2)[at : at + SIDE]) for at in range(0, 3 * SIDE, SIDE)]
        words = [
            ((a + b) * 3)[:beginning] + x + y + a for x, y in product(rest[:endings], repeat=2)
        ]
    board = rng.choice(list(symmetries([*front, [wall] * SIDE, *behind])))
    return case(board, words + [planted(rng, board, rng.randint(2, 5)) for _ in range(4)]), wall


def beside_other_beginnings(made: list[tuple[Case, str]]) -> Pair:
    """The control keeps a word of each beginning, so that a trie walks the same paths in both."""
    control = []
    for each, wall in made:
        slow = each["words"][:-4]
        kept = {(word[:3], word[3] == word[1]): word for word in slow}.values()
        stopped = [wall + word[1:-1] + wall for word in slow]
        control.append(case(each["board"], [*kept, *stopped, *each["words"][-4:]]))
    about = "the same board with about as many words that begin with other letters"
    return Pair([each for each, _ in made], control, about)


def slow_from_either_end(behind: Board, pair: str, others: list[str]) -> list[str]:
    """Words with chequered ends, in which every two letters do touch somewhere on the board."""
    touching = {pair, pair[::-1]} | {
        x + y for turned in symmetries(behind) for row in turned for x, y in pairwise(row)
    }
    ends = [(pair * 3)[start : start + length] for start in (0, 1) for length in (3, 4)]
    middles = [x + y + z for x, y, z in product(others, repeat=3) if {x + y, y + z} <= touching]
    return [
        head + middle + tail
        for head, tail in product(ends, ends)
        if len(head + tail) == 7
        for middle in middles
        if head[-1] + middle[0] in touching and middle[-1] + tail[0] in touching
    ]


def trace_missed(case: Case, expected: list[str], got: list[str]) -> Trace | None:
    return next((trace_word(case["board"], word) for word in expected if word not in got), None)


PROBLEM = Definition(
    title="Word Search II",
    leetcode=212,
    order=70,
    difficulty="hard",
    technique="a trie with pruning",
    track="Tries",
    is_core=True,
    signature=Signature(
        "findWords",
        {"board": list_of(list_of(CHAR)), "words": list_of(STRING)},
        returns=list_of(STRING),
        any_order=True,
    ),
    bounds=[*side_bounds("board", SIDE), *word_bounds(MOST_WORDS, LONGEST)],
    families=[
        Family("examples", Group.EXAMPLES, "from the statement", examples, 1.0),
        Family("one_cell", Group.EDGES, "a board of one cell", one_cell, 1.0),
        Family("one_row", Group.EDGES, "a board of one row", one_row, 1.0),
        Family("one_column", Group.EDGES, "a board of one column", one_column, 1.0),
        Family("tall_and_wide", Group.EDGES, "a short word at every cell", tall_and_wide, 1.0),
        Family("every_letter", Group.EDGES, "a test of each letter", every_letter, 1.0),
        Family("whole_board", Group.EDGES, "a word that needs every cell", whole_board, 1.0),
        Family("longest_words", Group.EDGES, "a list of ten-letter words", longest_words, 1.0),
        Family(
            "marks_as_letters",
            Group.EDGES,
            "a list of words that would need a marked cell to read as a letter",
            marks_as_letters,
            1.0,
        ),
        Family("far_cells", Group.EDGES, "a path between cells far apart", far_cells, 1.0),
        Family(
            "colliding_words",
            Group.EDGES,
            "a list of words with equal hashes",
            colliding_words,
            1.0,
        ),
        *trap_families(lambda board, word: case(board, [word])),
        Family("found_twice", Group.SMALL, "a board with two paths to a word", found_twice, 1.0),
        Family("prefixes", Group.SMALL, "a list of words that begin alike", prefixes, 1.0),
        Family("shared_cells", Group.SMALL, "a list of words that cross", shared_cells, 1.0),
        Family("every_tiny_board", Group.SMALL, "a tiny board", every_tiny_board, 1.5),
        Family("dense_boards", Group.SMALL, "a small board of few letters", dense_boards, 1.0),
        Family("full_size", Group.LARGE, "a full board of few letters", full_size, 2.0),
        Family("most_words", Group.LARGE, "a full board with 30,000 words", most_words, 4.0),
        capacity_test(largest_trie, 2.0, spares=["python"]),
        Family(
            "all_a_board",
            Group.SPEED,
            "a 12x12 board of one letter, where a few words can be read along a million paths",
            all_a_board,
            budget_s=2.0,
            beyond_leetcode=True,
        ),
        Family(
            "shared_prefix",
            Group.SPEED,
            "a list of many words that begin alike, on a board full of those beginnings",
            shared_prefix,
            budget_s=2.0,
            weight=2,
        ),
    ],
    trace=trace_missed,
    fingerprint="a6e9a8ed49792d11",
)
