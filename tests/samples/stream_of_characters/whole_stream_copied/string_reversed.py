class StreamChecker:
    def __init__(self, words):
        self.trie, self.seen = {}, ""
        for word in words:
            node = self.trie
            for letter in reversed(word):
                node = node.setdefault(letter, {})
            node["$"] = True

    def query(self, letter):
        self.seen += letter
        node = self.trie
        for earlier in self.seen[::-1]:
            if earlier not in node or "$" in node:
                break
            node = node[earlier]
        return "$" in node
