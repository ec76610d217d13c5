"""The reference with switches, for a walk that makes several of the mistakes at once."""

from typing import Any

CHANGES: list[str] = []
STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        top, left = (-rows, -columns) if "wraps_around" in CHANGES else (0, 0)
        found: list[str] = []
        root: dict[str, Any] = {}
        for word in words:
            node = root
            for letter in word:
                node = node.setdefault(letter, {})
            node["$"] = word

        def visit(row: int, column: int, parent: dict[str, Any]) -> None:
            letter = board[row][column]
            node, is_a_word = parent[letter], "$" in parent[letter]
            if is_a_word:
                found.append(node["$"] if "mark_not_cleared" in CHANGES else node.pop("$"))
            if is_a_word and "stops_at_first_word" in CHANGES:
                if not {"mark_not_cleared", "found_words_kept"}.intersection(CHANGES):
                    del parent[letter]
                return
            if "cell_reused" not in CHANGES:
                board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if top <= r < rows and left <= c < columns and board[r][c] in node:
                    visit(r, c, node)
                    if "first_neighbour_only" in CHANGES:
                        break
            if "cell_not_given_back" not in CHANGES:
                board[row][column] = letter
            if not node and "found_words_kept" not in CHANGES:
                del parent[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root:
                    visit(row, column, root)
        return found
