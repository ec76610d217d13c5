class StreamChecker:
    def __init__(self, words):
        self.all, self.s = tuple(words), ""

    def query(self, letter):
        self.s = self.s[-200:] + letter
        return self.s.endswith(self.all)
