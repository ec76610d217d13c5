class Trie:
    def __init__(self):
        self.go = [0] * 26
        self.final = [False]

    def insert(self, word: str) -> None:
        v = 0
        for code in word.encode():
            slot = 26 * v + code - 97
            if self.go[slot] == 0:
                self.go[slot] = len(self.final)
                self.go.extend([0] * 26)
                self.final.append(False)
            v = self.go[slot]
        self.final[v] = True

    def vertex(self, text: str) -> int:
        v = 0
        for code in text.encode():
            v = self.go[26 * v + code - 97]
            if v == 0:
                break
        return v

    def search(self, word: str) -> bool:
        return self.final[self.vertex(word)]

    def startsWith(self, prefix: str) -> bool:
        return self.vertex(prefix) != 0
