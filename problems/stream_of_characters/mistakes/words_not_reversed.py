"""The words are stored forwards, but the stream is read backwards.

Looks right: It is how every other trie is built, and words of one letter are found.
Hint: Your walk begins with the newest letter. Which letter of a word must the root's children hold?
Verdict: WA
Test: every_tiny_list
Witness: {"words": ["ab"], "stream": "ab"}
Repair: reversal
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
            for letter in word:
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
                return True
        return False
