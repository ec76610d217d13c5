"""A word that is added twice counts only once.

Looks right: A set is the usual way to keep words.
Hint: What does the statement say of a word that is there already?
Verdict: WA
Test: dense_inputs
Witness: {"operations": ["PrefixCounter", "add", "add", "count"],
    "arguments": [[], ["a"], ["a"], ["a"]]}
"""


class PrefixCounter:
    def __init__(self) -> None:
        self.words: set[str] = set()

    def add(self, word: str) -> None:
        self.words.add(word)

    def count(self, prefix: str) -> int:
        return sum(word.startswith(prefix) for word in self.words)
