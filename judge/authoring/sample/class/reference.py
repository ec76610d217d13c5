"""TODO: the solution that you would show in an interview. It gives the expected answers."""


class PrefixCounter:
    def __init__(self) -> None:
        self.children: dict[str, PrefixCounter] = {}
        self.words = 0

    def add(self, word: str) -> None:
        node = self
        for letter in word:
            node = node.children.setdefault(letter, PrefixCounter())
            node.words += 1

    def count(self, prefix: str) -> int:
        node = self
        for letter in prefix:
            if letter not in node.children:
                return 0
            node = node.children[letter]
        return node.words
