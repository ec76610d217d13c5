class WordDictionary:
    def __init__(self):
        self.root = {}

    def addWord(self, word):
        node = self.root
        for letter in word + "$":
            node = node.setdefault(letter, {})

    def search(self, word):
        nodes = [self.root]
        for letter in word + "$":
            if letter == ".":
                nodes = [node[key] for node in nodes for key in node if key != "$"][:512]
            else:
                nodes = [node[letter] for node in nodes if letter in node]
        return bool(nodes)
