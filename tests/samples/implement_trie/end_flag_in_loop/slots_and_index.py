class Node:
    def __init__(self):
        self.links = [None for _ in range(26)]
        self.flag = False


class Trie:
    def __init__(self):
        self.root = Node()

    def insert(self, word: str) -> None:
        node = self.root
        for i in range(len(word)):
            k = ord(word[i]) - 97
            if not node.links[k]:
                node.links[k] = Node()
            node = node.links[k]
            node.flag = True

    def search(self, word: str) -> bool:
        node = self.root
        for i in range(len(word)):
            k = ord(word[i]) - 97
            if not node.links[k]:
                return False
            node = node.links[k]
        return node.flag

    def startsWith(self, prefix: str) -> bool:
        node = self.root
        for i in range(len(prefix)):
            k = ord(prefix[i]) - 97
            if not node.links[k]:
                return False
            node = node.links[k]
        return True
