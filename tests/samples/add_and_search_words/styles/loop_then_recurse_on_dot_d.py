from collections import defaultdict


class TrieNode:
    def __init__(self):
        self.children = defaultdict(TrieNode)
        self.word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        cur = self.root
        for ch in word:
            cur = cur.children[ch]
        cur.word = True

    def search(self, word: str) -> bool:
        def match(start, cur):
            for i in range(start, len(word)):
                ch = word[i]
                if ch == ".":
                    for child in cur.children.values():
                        if match(i + 1, child):
                            return True
                    return False
                if ch not in cur.children:
                    return False
                cur = cur.children[ch]
            return cur.word

        return match(0, self.root)
