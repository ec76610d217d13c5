"""No trie: look up the stream's ending in a set, once for each length that a word has."""


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.words = set(words)
        self.lengths = sorted({len(word) for word in words})
        self.tail = ""

    def query(self, letter: str) -> bool:
        self.tail = (self.tail + letter)[-self.lengths[-1] :]
        return any(self.tail[-length:] in self.words for length in self.lengths)
