"""A step off the top or left edge comes back on the other side.

Looks right: Nothing crashes: Python reads index -1 as the last row or column.
Hint: Which cell does your search look at above row 0, or left of column 0?
Verdict: WA
Test: over_the_edge
Repair: lower bound
Witness: {"board": [["a", "x", "b"]], "words": ["ab"]}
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
                if -rows <= r < rows and -columns <= c < columns and board[r][c] in node:
                    visit(r, c, node)
            board[row][column] = letter
            if not node:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root)
        return found
