"""Only the previous cell counts as visited, so a path may go round in a loop.

Looks right: It stops a step straight back, and needs no set of visited cells.
Hint: Four steps round a 2x2 block end where they began. Which cells must a path avoid?
Verdict: WA
Test: loops
Witness: {"board": [["a", "b"], ["d", "c"]], "words": ["abcda"]}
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

        def visit(
            row: int, column: int, parent: Trie, previous: tuple[int, int] | None = None
        ) -> None:
            """Step on this cell, whose letter leads down from `parent`."""
            letter = board[row][column]
            node = parent[letter]
            if WORD in node:
                found.append(node.pop(WORD))
            for down, right in STEPS:
                r, c = row + down, column + right
                if (
                    0 <= r < rows
                    and 0 <= c < columns
                    and board[r][c] in node
                    and (r, c) != previous
                ):
                    visit(r, c, node, (row, column))
            if not node:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root)
        return found
