"""The paths along which a word, or the beginning of one, can be read."""

from collections.abc import Iterator

from judge.kit.grids import Cell, cells, neighbours
from judge.model.problem import Trace
from judge.model.spelling import spell

Board = list[list[str]]
Path = tuple[Cell, ...]


def partial_paths(board: Board, word: str, path: Path = ()) -> Iterator[Path]:
    """Every path that goes on from `path` and spells a beginning of the word."""
    if len(path) == len(word):
        return
    rows, columns = len(board), len(board[0])
    for row, column in neighbours(path[-1], rows, columns) if path else cells(rows, columns):
        if board[row][column] == word[len(path)] and (row, column) not in path:
            longer = (*path, (row, column))
            yield longer
            yield from partial_paths(board, word, longer)


def paths_of(board: Board, word: str) -> Iterator[Path]:
    return (path for path in partial_paths(board, word) if len(path) == len(word))


def trace_word(board: Board, word: str) -> Trace:
    """The word must be on the board."""
    return Trace(f"path of {spell(word)}", next(paths_of(board, word)))
