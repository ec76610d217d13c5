"""The pattern is compared with every stored word of its length.

Looks right: It is short, every answer is right, and words of other lengths are skipped.
Hint: Thousands of words may have the same length. Can a search skip all those that already differ
    in their first letters?
Verdict: TLE
Test: many_patterns
"""


class WordDictionary:
    def __init__(self) -> None:
        self.by_length: dict[int, list[str]] = {}

    def addWord(self, word: str) -> None:
        self.by_length.setdefault(len(word), []).append(word)

    def search(self, word: str) -> bool:
        for stored in self.by_length.get(len(word), []):
            for letter, wanted in zip(stored, word, strict=True):
                if wanted not in (letter, "."):
                    break
            else:
                return True
        return False
