"""Each query copies the whole stream.

Looks right: The walk down the trie stops after a few letters, and the copy hides in one short
    expression.
Hint: Your queries get slower as the stream gets longer. How far back can a match reach?
Verdict: TLE
Test: longest_stream
"""

from typing import Any

Trie = dict[str, Any]
END = "$"


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root: Trie = {}
        for word in words:
            node = self.root
            for letter in reversed(word):
                node = node.setdefault(letter, {})
            node[END] = True
        self.stream: list[str] = []

    def query(self, letter: str) -> bool:
        self.stream.append(letter)
        node = self.root
        for earlier in "".join(self.stream)[::-1]:
            if earlier not in node:
                return False
            node = node[earlier]
            if END in node:
                return True
        return False
