"""How Word Hunt's mistakes show in behaviour. Each is told from the words that its paths spell."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from judge.kit import Case, Slowdown, Symptom, Why, WrongAnswers, spell
from judge.kit.false_paths import why_forbidden, why_words
from judge.kit.grids import cells, eight_neighbours, letters, read_path
from judge.kit.word_symptoms import crossed_by_a_stray
from judge.kit.words import Board, paths_of

Path = list[list[int]]
Told = Callable[[Case, set[str], list[str]], bool]


def by_words(told: Told, may_cross: bool = False) -> WrongAnswers:
    """`told` gets the right words and those given, once each path is known to be a walk."""

    def explains(case: Case, expected: list[Path], got: list[Path]) -> bool:
        board = case["board"]
        wanted, given = ([[(r, c) for r, c in path] for path in each] for each in (expected, got))
        shape = len(board), len(board[0])
        if not all(
            set(path) <= set(cells(*shape))
            and all(b in eight_neighbours(a, *shape) for a, b in pairwise(path))
            and (may_cross or len(set(path)) == len(path))
            for path in given
        ):
            return False
        words = [read_path(board, path) for path in given]
        right = {read_path(board, path) for path in wanted}
        return set(words) <= set(case["words"]) and told(case, right, words)

    return WrongAnswers(explains)


def marks_kept(case: Case, right: set[str], words: list[str]) -> bool:
    board = case["board"]
    return (
        len(set(words)) == len(words)
        and set(words) < right
        and all(
            crossed_by_a_stray(board, case["words"], word, path, eight_neighbours)
            for word in right - set(words)
            for path in paths_of(board, word, eight_neighbours)
        )
    )


def walks_too(case: Case, right: set[str], words: list[str]) -> bool:
    """The walks include those that step straight back, which a partial guard would bar."""
    board = case["board"]
    walked = {word for word in case["words"] if len(word) > 2 and can_walk(board, word)}
    return sorted(words) == sorted(right | walked)


def can_walk(board: Board, word: str) -> bool:
    shape = len(board), len(board[0])
    onward = set(cells(*shape))
    for letter in word:
        ends = {(r, c) for r, c in onward if board[r][c] == letter}
        onward = {cell for end in ends for cell in eight_neighbours(end, *shape)}
    return bool(ends)


def straight_only(case: Case, right: set[str], words: list[str]) -> bool:
    return sorted(words) == sorted(word for word in right if any(paths_of(case["board"], word)))


def short_too(_: Case, right: set[str], words: list[str]) -> bool:
    return sorted(word for word in words if len(word) > 2) == sorted(right)


def repeated(_: Case, right: set[str], words: list[str]) -> bool:
    return len(set(words)) < len(words) and set(words) <= right


def why(case: Case, expected: list[Path], got: list[Path]) -> Why | None:
    board = case["board"]
    wanted, given = ([[(r, c) for r, c in path] for path in each] for each in (expected, got))
    for path in given:
        if forbidden := why_forbidden(path, len(board), len(board[0]), eight_neighbours):
            return Why("The step that is not allowed is marked with !.", forbidden.trace)
    right, words = ([read_path(board, path) for path in paths] for paths in (wanted, given))
    for word in words:
        if word in case["words"] and word not in right:
            return Why(f"{spell(word)} is too short to count.")
        if word in right and words.count(word) > 1:
            return Why(f"{spell(word)} should be reported once, however many paths spell it.")
    return why_words(board, case["words"], right, words)


SYMPTOMS: dict[str, Symptom] = {
    "cell_not_given_back": by_words(marks_kept),
    "cell_reused": by_words(walks_too, may_cross=True),
    "mark_not_cleared": replace(by_words(repeated), is_decisive=True),
    "four_neighbours_only": by_words(straight_only),
    "short_words_counted": by_words(short_too),
    "no_prefix_pruning": Slowdown(
        miniature={"board": letters("abc/def"), "words": ["bed", "fedcba"]},
    ),
}
