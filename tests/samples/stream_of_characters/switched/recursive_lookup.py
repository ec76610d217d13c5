def lookup(tree, letters):
    below = tree.get(next(letters, None))
    if below is None:
        return "." in tree
    return ("." in tree and not bug("only_deepest_node_checked")) or lookup(below, letters)

class StreamChecker:
    def __init__(self, words):
        self.tree = self.cursor = {}
        self.past, self.ever, self.calls = deque(), False, 0
        for w in words:
            reduce(lambda t, ch: t.setdefault(ch, {}), w if bug("one_match_followed") else w[::-1], self.tree)["."] = 1

    def query(self, letter):
        if bug("one_match_followed"):
            if letter not in self.cursor:
                self.cursor = self.tree
            self.cursor = self.cursor.get(letter, self.tree)
            hit = "." in self.cursor
            self.cursor = self.tree if hit else self.cursor
            return hit
        self.past.append(letter)
        self.calls += 1
        hit = lookup(self.tree, reversed(self.past))
        self.ever |= hit
        if hit and bug("match_uses_up_letters"):
            self.past.clear()
        if bug("last_query_lost") and self.calls == 40_000:
            return False
        return self.ever if bug("stays_true") else hit
