"""A fair solution by another road: count every prefix as its word is added."""

from collections import Counter


class PrefixCounter:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, word: str) -> None:
        self.counts.update(word[: end + 1] for end in range(len(word)))

    def count(self, prefix: str) -> int:
        return self.counts[prefix]
