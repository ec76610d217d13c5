"""TODO: the plainest way to the answer, written without a look at the reference."""


class PrefixCounter:
    def __init__(self) -> None:
        self.words: list[str] = []

    def add(self, word: str) -> None:
        self.words.append(word)

    def count(self, prefix: str) -> int:
        return sum(word.startswith(prefix) for word in self.words)
