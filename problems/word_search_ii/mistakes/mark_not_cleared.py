"""A found word stays marked in the trie and is reported again.

Looks right: Every word that it reports is on the board, and in most examples a word has only one
    path.
Hint: What happens when a second path arrives at the end of a word that you have already reported?
Verdict: WA
Test: found_twice
Witness: {"board": [["a", "a"]], "words": ["a"]}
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
                found.append(node[WORD])
            board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node:
                    visit(r, c, node)
            board[row][column] = letter
            if not node:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root)
        return found
