class StreamChecker:
    def __init__(self, words, trie={}):
        self.trie, self.past = trie, deque(maxlen=200)
        for w in words:
            reduce(lambda n, ch: n.setdefault(ch, {}), w[::-1], trie)[0] = 1

    def query(self, letter):
        self.past.appendleft(letter)
        nodes = accumulate(self.past, lambda n, ch: n.get(ch, {}), initial=self.trie)
        return any(0 in n for n in takewhile(bool, nodes))
