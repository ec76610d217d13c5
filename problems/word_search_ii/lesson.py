"""Word Search II's figures in the lesson, and its walk on the page."""

import time
from collections.abc import Iterator
from typing import Any

from judge.kit.grids import letters
from judge.kit.lesson import Figure, Load, Read, Scene, Switch, Walk

BOARD = "cats/orea/dent"
WORDS = ["cat", "cats", "care", "core", "cord", "dent", "tent", "rent", "tea", "seat"]
ALL_A, RUNS_OF_A = "aaaa/aaaa/aaaa/aaaa", ["a" * length for length in range(1, 9)]
UNCUT, WORD_BY_WORD = "mistakes/found_words_kept", "mistakes/one_search_per_word"
MISTAKES = {
    "cell_not_given_back": "Never unmark a cell",
    "cell_reused": "Never mark a cell",
    "mark_not_cleared": "Leave a found word in the trie",
    "stops_at_first_word": "Turn back at the end of a word",
    "first_neighbour_only": "Try only the first neighbour that fits",
    "wraps_around": "Let an index go below 0",
}


def figures(load: Load) -> Iterator[Figure]:
    def found(name: str, board: str, words: list[str]) -> list[str]:
        return list(load(name).Solution().findWords(letters(board), words))

    def listed(name: str) -> str:
        words = found(name, BOARD, WORDS)
        return f"{len(words)}: {' '.join(words)}"

    def steps(name: str, board: str, words: list[str]) -> int:
        """A step is a cell being marked."""
        marks = 0

        class Row(list[str]):
            def __setitem__(self, column: Any, letter: Any) -> None:
                nonlocal marks
                marks += letter == "#"
                super().__setitem__(column, letter)

        load(name).Solution().findWords(list(map(Row, letters(board))), words)
        return marks

    def seconds(name: str, board: str, words: list[str]) -> float:
        find_words, grid = load(name).Solution().findWords, letters(board)
        started = time.perf_counter()
        find_words(grid, words)
        return time.perf_counter() - started

    mistakes = {
        name: listed(f"mistakes/{name}") for name in ("mark_not_cleared", "cell_not_given_back")
    }
    yield Figure(
        f"Words met on {BOARD}, of {', '.join(WORDS)}:",
        {"reference": listed("reference"), **mistakes},
    )
    yield Figure(
        "Cells stepped on in a 4x4 of a, for a to aaaaaaaa:",
        {
            "without pruning": f"{steps(UNCUT, ALL_A, RUNS_OF_A):,}",
            "with pruning": f"{steps('reference', ALL_A, RUNS_OF_A):,}",
        },
    )
    board, words = large_input()
    apart, together = (steps(name, board, words) for name in (WORD_BY_WORD, UNCUT))
    # In turns, so that a busy moment slows both. Counting is left out, since it takes time.
    rounds = [[seconds(name, board, words) for name in (WORD_BY_WORD, UNCUT)] for _ in range(3)]
    apart_s, together_s = map(min, zip(*rounds, strict=True))
    yield Figure(
        f"A 32x32 board and {len(words):,} words, of which {len(found(UNCUT, board, words)):,} are "
        "on it; times are the best of three:",
        {
            "one search for each word": f"{apart:,} steps, {apart_s * 1000:,.0f} ms",
            "one trie, without pruning": f"{together:,} steps, {together_s * 1000:,.0f} ms",
            "the trie is faster by": f"{apart_s / together_s:.1f} times",
        },
    )


def large_input() -> tuple[str, list[str]]:
    """From the Lehmer generator, so that any language can draw the same."""
    state = 11

    def draw() -> int:
        nonlocal state
        state = state * 48271 % 2147483647
        return state

    def text(length: int) -> str:
        return "".join("abcdefgh"[draw() % 8] for _ in range(length))

    board = "/".join(text(32) for _ in range(32))
    return board, list(dict.fromkeys(text(4 + draw() % 5) for _ in range(5_000)))


def walk(read: Read) -> Walk:
    return Walk(
        code=read("reference"),
        switches=[
            Switch(
                "found_words_kept",
                "Prune branches with no words left",
                read(UNCUT),
                is_mistake=False,
            ),
            *(Switch(name, title, read(f"mistakes/{name}")) for name, title in MISTAKES.items()),
            Switch(
                "one_search_per_word",
                "Search once for each word",
                read(WORD_BY_WORD),
                stands_alone=True,
            ),
        ],
        scenes=[
            Scene("The lesson's board", BOARD, " ".join(WORDS)),
            Scene("All a's, where pruning matters", ALL_A, " ".join(RUNS_OF_A)),
        ],
        many_words=True,
        together=read("switched"),
    )
