"""No cell is marked as visited, so a path may use a cell twice.

Looks right: The trie ends every walk, so nothing runs for ever, and every word that is there is
    found.
Hint: What keeps your path from stepping back onto a cell that it has used?
Verdict: WA
Test: steps_back
Repair: mark
Witness: {"board": [["a", "a"]], "words": ["aaa"]}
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
