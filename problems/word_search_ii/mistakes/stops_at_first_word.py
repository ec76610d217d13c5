"""The search does not go on past the end of a word.

Looks right: In Word Search the end of the word is the end of the search, and a word that has been
    found needs no more work.
Hint: One word may be the beginning of another. Can the search stop at a node when its own word is
    found?
Verdict: WA
Test: prefixes
Repair: early exit
Witness: {"board": [["a", "a"]], "words": ["a", "aa"]}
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
                del parent[letter]
                return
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
