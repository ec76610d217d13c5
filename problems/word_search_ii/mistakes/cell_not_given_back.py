"""A cell stays marked as visited after the search backtracks from it.

Looks right: A flood fill also marks each cell only once, and it does stop a path from using a cell
    twice.
Hint: A cell on one path may be needed by another path, or by another word. When should the cell be
    unmarked?
Verdict: WA
Test: dead_ends
Repair: unmark
Witness: {"board": [["b"], ["a"]], "words": ["ab", "b"]}
"""

from typing import Any

Trie = dict[str, Any]
WORD = "$"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        found: list[str] = []

        root: Trie = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node[WORD] = word

        def visit(row: int, column: int, parent: Trie) -> None:
            """Step on this cell, whose letter leads down from `parent`."""
            letter = board[row][column]
            node = parent[letter]
            if WORD in node:
                found.append(node.pop(WORD))
            board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node:
                    visit(r, c, node)
            if not node:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root)
        return found
