"""The walk looks for a word only where it stops.

Looks right: It is how a trie looks up a whole word: go as far as the letters lead, then read the
    end flag.
Hint: A short word may be the ending of a longer one. What does your walk pass on its way down?
Verdict: WA
Test: nested_words
Witness: {"words": ["a", "bca"], "stream": "ca"}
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
            for letter in reversed(word):
                node = node.setdefault(letter, {})
            node[END] = True
        self.recent: deque[str] = deque(maxlen=max(map(len, words)))

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        node = self.root
        for earlier in self.recent:
            if earlier not in node:
                break
            node = node[earlier]
        return END in node
