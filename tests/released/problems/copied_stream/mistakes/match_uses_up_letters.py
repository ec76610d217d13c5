"""The stream is forgotten after a match.

Looks right: Once a word has been reported, its letters seem to have done their job.
Hint: Can one letter belong to two matches?
Verdict: WA
Test: overlaps
Witness: {"words": ["aa"], "stream": "aaa"}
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
                return False
            node = node[earlier]
            if END in node:
                self.recent.clear()
                return True
        return False
