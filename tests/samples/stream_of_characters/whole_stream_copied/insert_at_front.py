class TrieNode:
    def __init__(self):
        self.kids = defaultdict(TrieNode)
        self.done = False


class StreamChecker:
    def __init__(self, words: List[str]):
        self.trie, self.seen = TrieNode(), []
        for w in words:
            reduce(lambda n, ch: n.kids[ch], w[::-1], self.trie).done = True

    def query(self, letter: str) -> bool:
        self.seen.insert(0, letter)
        n = self.trie
        for ch in self.seen:
            if ch not in n.kids:
                break
            n = n.kids[ch]
            if n.done:
                return True
        return False
