"""A cell stays marked as visited after the search backtracks from it.

Looks right: A flood fill marks each cell once, and every word that this finds is real.
Hint: Two words may need the same cell. What does the second one find there?
Verdict: WA
Test: shared_cells
Repair: unmark
Witness: {"board": [["a", "b", "c"]], "words": ["abc", "cba"]}
"""

from typing import Any

Cell = tuple[int, int]
Trie = dict[str, Any]
WORD = "$"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[Cell]]:
        rows, columns = len(board), len(board[0])
        found: list[list[Cell]] = []

        root: Trie = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = len(word) >= 3

        def visit(row: int, column: int, parent: Trie, before: list[Cell]) -> None:
            """Step on this cell, whose letter leads down from `parent`."""
            letter, path = board[row][column], [*before, (row, column)]
            node = parent[letter]
            if node.pop(WORD, False):
                found.append(path)
            board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node:
                    visit(r, c, node, path)

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root, [])
        return found
