"""Nodes are objects that count the unfound words below them. A node with none is not entered."""


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.ends_word = False
        self.unfound = 0


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = Node()

        def count(word: str, change: int) -> None:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = Node()
                node = node.children[letter]
                node.unfound += change
            node.ends_word = change > 0

        for word in words:
            count(word, +1)
        found: list[str] = []
        path: set[tuple[int, int]] = set()

        def search(r: int, c: int, parent: Node, spelled: str) -> None:
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in path:
                return
            node = parent.children.get(board[r][c])
            if node is None or node.unfound == 0:
                return
            spelled += board[r][c]
            if node.ends_word:
                found.append(spelled)
                count(spelled, -1)
            path.add((r, c))
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                search(nr, nc, node, spelled)
            path.remove((r, c))

        for r in range(len(board)):
            for c in range(len(board[0])):
                search(r, c, root, "")
        return found
