"""Every node shares one table of children, so letters can follow in any order.

Looks right: It looks like a field with a default value, and each node seems to get its own.
Hint: How many tables of children does your code make: one for each node, or one in all?
Verdict: WA
Test: one_cell
Witness: {"board": [["b"]], "words": ["ab"]}
Repair: shared nodes
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Node:
    children: dict[str, "Node"] = {}

    def __init__(self) -> None:
        self.word = ""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        rows, columns = len(board), len(board[0])
        found: list[str] = []

        root = Node()
        for word in words:
            node = root
            for letter in word:
                node = node.children.setdefault(letter, Node())
            node.word = word

        def visit(row: int, column: int, parent: Node) -> None:
            """Step on this cell, whose letter leads down from `parent`."""
            letter = board[row][column]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = ""
            board[row][column] = "#"
            for down, right in STEPS:
                r, c = row + down, column + right
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    visit(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root.children:
                    visit(row, column, root)
        return found
