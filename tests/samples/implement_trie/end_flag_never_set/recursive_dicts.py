def add(tree, word, i):
    if i == len(word):
        return
    add(tree.setdefault(word[i], {}), word, i + 1)


def reach(tree, text, i):
    if tree is None or i == len(text):
        return tree
    return reach(tree.get(text[i]), text, i + 1)


class Trie:
    def __init__(self):
        self.tree = {}

    def insert(self, word):
        add(self.tree, word, 0)

    def search(self, word):
        last = reach(self.tree, word, 0)
        return last is not None and "end" in last

    def startsWith(self, prefix):
        return reach(self.tree, prefix, 0) is not None
