"""Only one match is followed at a time.

Looks right: One pointer into a trie takes constant time for a letter, and it starts again whenever
    a letter does not fit.
Hint: When the match that you are following fails, another may have begun in the middle of it. Where
    is that one remembered?
Verdict: WA
Test: false_starts
Witness: {"words": ["aa"], "stream": "aaa"}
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
        self.node = self.root

    def query(self, letter: str) -> bool:
        self.node = self.node.get(letter) or self.root.get(letter) or self.root
        return END in self.node
