class Node:
    def __init__(self):
        self.kids = [None] * 26
        self.terminal = False


class StreamChecker:
    def __init__(self, words):
        self.root = Node()
        self.history = []
        for w in words:
            self._insert(w)

    def _insert(self, w):
        cur = self.root
        for i in range(len(w) - 1, -1, -1):
            k = ord(w[i]) - ord("a")
            if cur.kids[k] is None:
                cur.kids[k] = Node()
            cur = cur.kids[k]
        cur.terminal = True

    def query(self, letter):
        self.history.append(ord(letter) - 97)
        cur = self.root
        pos = len(self.history) - 1
        while pos >= 0 and cur.kids[self.history[pos]]:
            cur = cur.kids[self.history[pos]]
            if cur.terminal:
                return True
            pos -= 1
        return False


if __name__ == "__main__":
    checker = StreamChecker(["cd", "f", "kl"])
    print([checker.query(c) for c in "abcdef"])
