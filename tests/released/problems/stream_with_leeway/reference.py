"""A trie of the words written backwards, walked from the newest letter towards older ones.

Time O(longest word) for a query, space O(letters in all words).
"""

from collections import deque
from typing import Any

Trie = dict[str, Any]
END = "$"


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root: Trie = {}
        for word in words:
            node = self.root
            # Key line: store each word backwards, since every match ends at the newest letter.
            for letter in reversed(word):
                node = node.setdefault(letter, {})
            node[END] = True
        self.recent: deque[str] = deque(maxlen=max(map(len, words)))

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        node = self.root
        for earlier in self.recent:
            if earlier not in node:
                return False
            node = node[earlier]
            # Key line: a word may end at any node on the way, not only at the last one.
            if END in node:
                return True
        return False
