"""A reversed trie of objects with a slot for every letter. The whole stream is kept in a list."""


class Node:
    def __init__(self) -> None:
        self.children: list[Node | None] = [None] * 26
        self.ends_word = False


class StreamChecker:
    def __init__(self, words: list[str]) -> None:
        self.root = Node()
        self.stream: list[str] = []
        for word in words:
            node = self.root
            for letter in word[::-1]:
                slot = ord(letter) - ord("a")
                child = node.children[slot] = node.children[slot] or Node()
                node = child
            node.ends_word = True

    def query(self, letter: str) -> bool:
        self.stream.append(letter)
        node = self.root
        for place in range(len(self.stream) - 1, -1, -1):
            child = node.children[ord(self.stream[place]) - ord("a")]
            if child is None:
                return False
            if child.ends_word:
                return True
            node = child
        return False
