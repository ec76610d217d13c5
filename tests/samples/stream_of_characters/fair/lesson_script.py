class StreamChecker:
    def __init__(self, words):
        self.endings = {w[i:] for w in words for i in range(len(w))}
        self.words, self.text = set(words), ""

    def query(self, letter):
        self.text = self.text[-199:] + letter
        n = 1
        while n <= len(self.text) and self.text[-n:] in self.endings:
            if self.text[-n:] in self.words:
                return True
            n += 1
        return False


checker = StreamChecker(["ode", "dex", "code"])
for letter in "codex":
    print(letter, checker.query(letter))
