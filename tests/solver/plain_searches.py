"""The plain searches that the solver is tested against. Each gives a word's path."""

from collections.abc import Callable, Container, Iterable
from itertools import product
from typing import Any

from judge.model.boards import Board

Trie = dict[str, Any]
Path = list[tuple[int, int]]
_STEPS = [step for step in product([-1, 0, 1], repeat=2) if any(step)]


def dict_trie(words: Iterable[str]) -> Trie:
    root: Trie = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node["$"] = word
    return root


def search(board: Board, root: Trie) -> dict[str, Path]:
    """As the reference of Word Hunt does it."""
    grid, found = board.rows, {}
    rows, columns = len(grid), board.columns

    def visit(row: int, column: int, parent: Trie, before: Path) -> None:
        letter, path = grid[row][column], [*before, (row, column)]
        node = parent[letter]
        if "$" in node:
            found[node["$"]] = path
        grid[row][column] = "#"
        for down, right in _STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and grid[r][c] in node:
                visit(r, c, node, path)
        grid[row][column] = letter

    for row, column in product(range(rows), range(columns)):
        if grid[row][column] in root:
            visit(row, column, root, [])
    return found


def search_by_text(
    board: Board, words: Container[str], begins_a_word: Callable[[str], bool]
) -> dict[str, Path]:
    grid, found = board.rows, {}
    rows, columns = len(grid), board.columns

    def visit(row: int, column: int, text: str, before: Path) -> None:
        tile = grid[row][column]
        if not tile or not begins_a_word(text := text + tile):
            return
        path = [*before, (row, column)]
        if text in words:
            found[text] = path
        grid[row][column] = ""
        for down, right in _STEPS:
            r, c = row + down, column + right
            if 0 <= r < rows and 0 <= c < columns and grid[r][c]:
                visit(r, c, text, path)
        grid[row][column] = tile

    for row, column in product(range(rows), range(columns)):
        visit(row, column, "", [])
    return found
