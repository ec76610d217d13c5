from itertools import combinations


def key(word, places):
    return "".join(c for at, c in enumerate(word) if at not in places) + "".join(map(str, places))


class WordDictionary:
    def __init__(self):
        self.keys = set()

    def addWord(self, word):
        for count in range(3):
            self.keys.update(key(word, at) for at in combinations(range(len(word)), count))

    def search(self, word):
        return key(word, [at for at, c in enumerate(word) if c == "."]) in self.keys
