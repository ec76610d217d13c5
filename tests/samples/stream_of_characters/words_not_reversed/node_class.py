class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_end = False


class StreamChecker:
    def __init__(self, words: list[str]):
        self.root = TrieNode()
        self.stream = []
        for word in words:
            node = self.root
            for char in word:
                if char not in node.children:
                    node.children[char] = TrieNode()
                node = node.children[char]
            node.is_end = True

    def query(self, letter: str) -> bool:
        self.stream.append(letter)
        node = self.root
        for char in reversed(self.stream):
            if char not in node.children:
                return False
            node = node.children[char]
            if node.is_end:
                return True
        return False
