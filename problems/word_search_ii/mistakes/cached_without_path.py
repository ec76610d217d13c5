"""A result is memoized, although it depends on the path that led to it.

Looks right: Skipping a cell that was already tried with the same trie node is memoization, the
    usual fix for an exponential search.
Hint: Two paths can reach the same cell having used different cells. Can both go on in the same
    ways?
Verdict: WA
Test: curls
Repair: cache
Witness: {"board": [["b"], ["a"], ["a"], ["a"]], "words": ["aaab"]}
"""

from typing import Any

Trie = dict[str, Any]
WORD = "$"
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        found: list[str] = []
        tried: dict[tuple[int, int, int], Trie] = {}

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
            if (row, column, id(node)) in tried:
                return
            tried[row, column, id(node)] = node
            if WORD in node:
                found.append(node.pop(WORD))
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
