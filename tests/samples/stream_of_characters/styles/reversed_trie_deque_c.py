from collections import deque


class Node:
    def __init__(self):
        self.kids = {}
        self.end = False


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root = Node()
        longest = max(len(w) for w in words)
        self.recent = deque(maxlen=longest)
        for w in words:
            node = self.root
            for ch in reversed(w):
                if ch not in node.kids:
                    node.kids[ch] = Node()
                node = node.kids[ch]
            node.end = True

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        cur = self.root
        for c in self.recent:
            if c not in cur.kids:
                break
            cur = cur.kids[c]
            if cur.end:
                return True
        return False
