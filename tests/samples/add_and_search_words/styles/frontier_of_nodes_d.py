class Node:
    def __init__(self):
        self.next = {}
        self.end = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = Node()

    def addWord(self, word: str) -> None:
        node = self.root
        for c in word:
            if c not in node.next:
                node.next[c] = Node()
            node = node.next[c]
        node.end = True

    def search(self, word: str) -> bool:
        frontier = [self.root]
        for c in word:
            following = []
            for node in frontier:
                if c == ".":
                    following.extend(node.next.values())
                elif c in node.next:
                    following.append(node.next[c])
            frontier = following
        return any(node.end for node in frontier)
