from collections import deque


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.trie = {}
        longest = 0
        for word in words:
            node = self.trie
            for ch in reversed(word):
                node = node.setdefault(ch, {})
            node["#"] = True
            longest = max(longest, len(word))
        self.recent = deque(maxlen=longest)

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        node = self.trie
        for ch in self.recent:
            if ch not in node:
                return False
            node = node[ch]
            if "#" in node:
                return True
        return False
