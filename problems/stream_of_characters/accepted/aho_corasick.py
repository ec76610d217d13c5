"""The follow-up. A forward trie in which each node knows its longest suffix that is also a node.

A query takes constant time on average, and none of the stream is kept.
"""

from collections import deque


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.children: list[dict[str, int]] = [{}]
        self.matches = [False]
        for word in words:
            state = 0
            for letter in word:
                if letter not in self.children[state]:
                    self.children[state][letter] = len(self.children)
                    self.children.append({})
                    self.matches.append(False)
                state = self.children[state][letter]
            self.matches[state] = True

        self.suffix = [0] * len(self.children)
        waiting = deque(self.children[0].values())
        while waiting:
            state = waiting.popleft()
            for letter, child in self.children[state].items():
                self.suffix[child] = self.advance(self.suffix[state], letter)
                self.matches[child] |= self.matches[self.suffix[child]]
                waiting.append(child)
        self.state = 0

    def advance(self, state: int, letter: str) -> int:
        while state and letter not in self.children[state]:
            state = self.suffix[state]
        return self.children[state].get(letter, 0)

    def query(self, letter: str) -> bool:
        self.state = self.advance(self.state, letter)
        return self.matches[self.state]
