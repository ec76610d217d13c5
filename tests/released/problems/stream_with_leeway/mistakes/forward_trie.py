"""Words are stored forwards, so each query follows every match that may have begun.

Looks right: A trie reads words from the front, and keeping every unfinished match gives the right
    answers.
Hint: A match may have started at any of 200 letters, but it can end at only one. Which end of a
    word is it better to begin from?
Verdict: TLE
Test: long_near_miss
"""

from typing import Any

Trie = dict[str, Any]
END = "$"


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root: Trie = {}
        for word in words:
            node = self.root
            for letter in word:
                node = node.setdefault(letter, {})
            node[END] = True
        self.open: list[Trie] = []

    def query(self, letter: str) -> bool:
        self.open = [node[letter] for node in (*self.open, self.root) if letter in node]
        return any(END in node for node in self.open)
