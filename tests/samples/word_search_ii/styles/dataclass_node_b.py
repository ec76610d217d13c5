from dataclasses import dataclass, field
from typing import Optional


@dataclass
class Node:
    edges: dict = field(default_factory=dict)
    word: Optional[str] = None


class Solution:
    MOVES = ((-1, 0), (1, 0), (0, -1), (0, 1))

    def findWords(self, board, words):
        self.board = board
        self.hits = []
        self.busy = [[False] * len(board[0]) for _ in board]
        root = self.build(words)
        for r, row in enumerate(board):
            for c, letter in enumerate(row):
                if letter in root.edges:
                    self.scan(r, c, root.edges[letter])
        return self.hits

    def build(self, words):
        root = Node()
        for word in words:
            at = root
            for letter in word:
                if letter not in at.edges:
                    at.edges[letter] = Node()
                at = at.edges[letter]
            at.word = word
        return root

    def scan(self, r, c, node):
        if node.word:
            self.hits.append(node.word)
            node.word = None
        self.busy[r][c] = True
        for dr, dc in self.MOVES:
            nr, nc = r + dr, c + dc
            if nr < 0 or nc < 0 or nr >= len(self.board) or nc >= len(self.board[0]):
                continue
            letter = self.board[nr][nc]
            if self.busy[nr][nc] or letter not in node.edges:
                continue
            child = node.edges[letter]
            self.scan(nr, nc, child)
            if not child.edges:
                del node.edges[letter]
        self.busy[r][c] = False
