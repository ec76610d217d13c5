class Trie:
    def __init__(self):
        self.next = [None] * 26
        self.end = False

    def add(self, text):
        node = self
        for ch in text:
            k = ord(ch) - ord("a")
            if node.next[k] is None:
                node.next[k] = Trie()
            node = node.next[k]
        node.end = True

    def has_prefix_of(self, letters):
        node = self
        for ch in letters:
            node = node.next[ord(ch) - ord("a")]
            if node is None or node.end:
                break
        return node is not None and node.end


class StreamChecker:
    def __init__(self, words):
        self.trie, self.letters = Trie(), []
        for word in words:
            self.trie.add(word[::-1])

    def query(self, letter):
        self.letters.append(letter)
        return self.trie.has_prefix_of(self.letters[-200:][::-1])
