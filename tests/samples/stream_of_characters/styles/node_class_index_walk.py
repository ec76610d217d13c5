class Node:
    def __init__(self):
        self.next = [None] * 26
        self.terminal = False


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root = Node()
        self.history = []
        for word in words:
            self.insert(word[::-1])

    def insert(self, word):
        cur = self.root
        for ch in word:
            k = ord(ch) - ord("a")
            if cur.next[k] is None:
                cur.next[k] = Node()
            cur = cur.next[k]
        cur.terminal = True

    def query(self, letter: str) -> bool:
        self.history.append(ord(letter) - ord("a"))
        node = self.root
        for i in range(len(self.history) - 1, -1, -1):
            node = node.next[self.history[i]]
            if node is None:
                break
            if node.terminal:
                return True
        return False
