"""No cell is marked as visited, so a path may use a cell twice.

Looks right: The trie already stops the search, so nothing runs for ever, and no word is missed.
Hint: What keeps a path from stepping back onto the cell that it came from?
Verdict: WA
Test: steps_back
Repair: mark
Witness: {"board": [["a", "b"]], "words": ["aba"]}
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
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node:
                    visit(r, c, node, path)

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root, [])
        return found
