class Node:
    def __init__(self, letter="", edges={}, end=False):
        self.letter = letter
        self.edges = edges
        self.end = end


class Trie:
    def __init__(self):
        self.head = Node()

    def insert(self, word):
        at = self.head
        for letter in word:
            at = at.edges.setdefault(letter, Node(letter))
        at.end = True

    def locate(self, text):
        at = self.head
        for letter in text:
            at = at.edges.get(letter)
            if not at:
                return None
        return at

    def search(self, word):
        at = self.locate(word)
        return bool(at and at.end)

    def startsWith(self, prefix):
        return bool(self.locate(prefix))
