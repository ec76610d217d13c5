"""Each node has a slot for every letter. A found word is taken out, from its last node upwards."""


class Node:
    def __init__(self, parent: "Node | None", slot: int) -> None:
        self.parent, self.slot = parent, slot
        self.children: list[Node | None] = [None] * 26
        self.word = ""

    def take_word(self) -> str:
        word, self.word = self.word, ""
        node = self
        while node.parent and not node.word and not any(node.children):
            node.parent.children[node.slot] = None
            node = node.parent
        return word


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = Node(None, 0)
        for word in words:
            node = root
            for letter in word:
                slot = ord(letter) - ord("a")
                child = node.children[slot] = node.children[slot] or Node(node, slot)
                node = child
            node.word = word

        found: list[str] = []
        used = [[False] * len(row) for row in board]

        def search(r: int, c: int, parent: Node) -> None:
            if r < 0 or c < 0 or r == len(board) or c == len(board[0]) or used[r][c]:
                return
            node = parent.children[ord(board[r][c]) - ord("a")]
            if node is None:
                return
            if node.word:
                found.append(node.take_word())
            used[r][c] = True
            search(r, c + 1, node)
            search(r, c - 1, node)
            search(r + 1, c, node)
            search(r - 1, c, node)
            used[r][c] = False

        for r in range(len(board)):
            for c in range(len(board[0])):
                search(r, c, root)
        return found
