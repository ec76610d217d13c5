class StreamChecker:
    """The trie is a table: one row of 26 for each node, where 0 means no child."""

    def __init__(self, words):
        self.table = [[0] * 26]
        self.final = set()
        self.codes = []
        for word in words:
            letters = list(word)
            reversed(letters)
            self.add(letters)

    def add(self, letters):
        state = 0
        for letter in letters:
            code = ord(letter) - ord("a")
            if self.table[state][code] == 0:
                self.table[state][code] = len(self.table)
                self.table.append([0] * 26)
            state = self.table[state][code]
        self.final.add(state)

    def query(self, letter):
        self.codes.append(ord(letter) - ord("a"))
        state = 0
        index = len(self.codes) - 1
        while index >= 0:
            state = self.table[state][self.codes[index]]
            if state == 0:
                return False
            if state in self.final:
                return True
            index -= 1
        return False
