from collections import deque


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.trie = {}
        longest = 0
        for word in words:
            longest = max(longest, len(word))
            node = self.trie
            for ch in reversed(word):
                if ch not in node:
                    node[ch] = {}
                node = node[ch]
            node["end"] = True
        # newest letter first
        self.recent = deque(maxlen=longest)

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        node = self.trie
        for ch in self.recent:
            if ch not in node:
                return False
            node = node[ch]
            if "end" in node:
                return True
        return False
