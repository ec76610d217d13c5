"""What faulty searches for a word can and cannot get wrong, in whatever order they search."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from judge.kit.grids import Around, Cell, cells, neighbours
from judge.kit.words import Board, Path, partial_paths, paths_of
from judge.model.signature import Case
from judge.model.symptom import Symptom, WrongAnswers

Errors = Callable[[Case, Any, Any], tuple[Sequence[str], Sequence[str], Sequence[str]]]
"""From an input, the right answer and a wrong one: all the words, those missed, those extra."""
CanLose = Callable[[Board, Sequence[str], str, Path], bool]
"""Whether a faulty search for these words can lose this path of one of them."""


def search_symptoms(errors: Errors) -> dict[str, Symptom]:
    """For the mistakes that every search for a word can make, by their ids."""

    def losing(can_lose: CanLose) -> Symptom:
        def explains(case: Case, expected: Any, got: Any) -> bool:
            words, missed, extra = errors(case, expected, got)
            can_miss = partial(_can_miss, can_lose, case["board"], words)
            return bool(missed) and not extra and all(map(can_miss, missed))

        return WrongAnswers(explains, depends_on_order=True)

    def stepping_on(onward: Callable[[Board, Path], list[Cell]]) -> Symptom:
        """A word is extra only if it can be read by the faulty rule."""

        def explains(case: Case, expected: Any, got: Any) -> bool:
            board, (_, missed, extra) = case["board"], errors(case, expected, got)
            return bool(extra) and not missed and all(_can_walk(board, w, onward) for w in extra)

        return WrongAnswers(explains)

    return {
        "cell_not_given_back": losing(crossed_by_a_stray),
        "cached_without_path": losing(_reached_another_way),
        "first_neighbour_only": losing(_has_a_fork),
        "cell_reused": stepping_on(_any_neighbour),
        "only_last_cell_barred": stepping_on(_any_but_the_last),
        "wraps_around": stepping_on(_negative_too),
    }


def _can_miss(can_lose: CanLose, board: Board, words: Sequence[str], word: str) -> bool:
    """A word is missed only if, read from one of its ends, every path to it can be lost."""
    ways = (words, word), ([each[::-1] for each in words], word[::-1])
    return any(
        all(can_lose(board, all_read, read, path) for path in paths_of(board, read))
        for all_read, read in ways
    )


def crossed_by_a_stray(
    board: Board, words: Sequence[str], _: str, path: Path, around: Around = neighbours
) -> bool:
    return any(
        stray[-1] in path and stray != path[: len(stray)]
        for word in words
        for stray in partial_paths(board, word, around)
    )


def _reached_another_way(board: Board, _: Sequence[str], word: str, path: Path) -> bool:
    return any(
        stray != path[: len(stray)] and path[len(stray)] in _any_neighbour(board, stray)
        for stray in partial_paths(board, word[:-1])
    )


def _has_a_fork(board: Board, words: Sequence[str], word: str, path: Path) -> bool:
    return any(
        (r, c) != path[steps] and other.startswith(word[:steps] + board[r][c])
        for steps in range(1, len(path))
        for r, c in _any_neighbour(board, path[:steps])
        for other in words
    )


def _can_walk(board: Board, word: str, onward: Callable[[Board, Path], list[Cell]]) -> bool:
    def goes_on(path: Path, rest: str) -> bool:
        options = onward(board, path) if path else cells(len(board), len(board[0]))
        return not rest or any(
            goes_on((*path, (r, c)), rest[1:]) for r, c in options if board[r][c] == rest[0]
        )

    return goes_on((), word) or goes_on((), word[::-1])


def _any_neighbour(board: Board, path: Path) -> list[Cell]:
    return neighbours(path[-1], len(board), len(board[0]))


def _any_but_the_last(board: Board, path: Path) -> list[Cell]:
    return [cell for cell in _any_neighbour(board, path) if cell not in path[-2:]]


def _negative_too(board: Board, path: Path) -> list[Cell]:
    """Row -1 counts as a cell of its own, as it does for a set of marks."""
    (row, column), rows, columns = path[-1], len(board), len(board[0])
    around = (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1)
    return [
        (r, c)
        for r, c in around
        if -rows <= r < rows and -columns <= c < columns and (r, c) not in path
    ]
