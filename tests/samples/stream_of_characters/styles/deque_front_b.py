from collections import deque


class StreamChecker:

    def __init__(self, words: List[str]):
        self.trie = {}
        self.recent = deque(maxlen=max(map(len, words)))
        for word in set(words):
            node = self.trie
            for ch in reversed(word):
                if ch not in node:
                    node[ch] = {}
                node = node[ch]
            node['end'] = True

    def query(self, letter: str) -> bool:
        self.recent.appendleft(letter)
        node = self.trie
        for ch in self.recent:
            if ch not in node:
                return False
            node = node[ch]
            if 'end' in node:
                return True
        return False


# Your StreamChecker object will be instantiated and called as such:
# obj = StreamChecker(words)
# param_1 = obj.query(letter)
