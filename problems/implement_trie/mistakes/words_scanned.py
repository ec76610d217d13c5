"""The words are kept in a list or a set, which is scanned for each prefix.

Looks right: It is short, and every answer is right.
Hint: A prefix has a few letters, and there may be 15,000 words. Can one call cost only as much as
    its own letters?
Verdict: TLE
Test: many_prefixes
"""


class Trie:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def insert(self, word: str) -> None:
        self.words.add(word)

    def search(self, word: str) -> bool:
        return word in self.words

    def startsWith(self, prefix: str) -> bool:
        return any(word.startswith(prefix) for word in self.words)
