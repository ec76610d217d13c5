"""Boards of letters, and the paths along which a word, or the beginning of one, can be read."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase

from judge.kit.grids import Around, Cell, cells, neighbours, painted
from judge.model.problem import Rule, Span, Trace
from judge.model.spelling import spell

Board = list[list[str]]
Path = tuple[Cell, ...]


def word_bounds(most_words: int, longest: int) -> list[Rule | Span]:
    """For a `board` and its `words`."""
    return [
        Span("words", 1, most_words, lambda case: [len(case["words"])]),
        Span("letters in a word", 1, longest, lambda case: map(len, case["words"])),
        Rule("no word is listed twice", lambda case: len(set(case["words"])) == len(case["words"])),
        Rule(
            "every letter is a to z",
            lambda case: set().union(*case["words"], *case["board"]) <= set(ascii_lowercase),
        ),
    ]


def distinct_letters(rng: Random, rows: int, columns: int) -> Board:
    paint = zip(cells(rows, columns), rng.sample(ascii_lowercase, rows * columns), strict=True)
    return painted(rows, columns, dict(paint), "")


def partial_paths(
    board: Board, word: str, around: Around = neighbours, path: Path = ()
) -> Iterator[Path]:
    """Every path that goes on from `path` and spells a beginning of the word."""
    if len(path) == len(word):
        return
    rows, columns = len(board), len(board[0])
    choices = around(path[-1], rows, columns) if path else cells(rows, columns)
    for row, column in choices:
        if board[row][column] == word[len(path)] and (row, column) not in path:
            longer = (*path, (row, column))
            yield longer
            yield from partial_paths(board, word, around, longer)


def paths_of(board: Board, word: str, around: Around = neighbours) -> Iterator[Path]:
    return (path for path in partial_paths(board, word, around) if len(path) == len(word))


def trace_word(board: Board, word: str) -> Trace:
    """The word must be on the board."""
    return Trace(f"path of {spell(word)}", next(paths_of(board, word)))
