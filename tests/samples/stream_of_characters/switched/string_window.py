class StreamChecker:
    def __init__(self, words):
        self.whole, self.s = set(words), ""
        self.tails = {w[i:] for w in words for i in range(len(w))}
        self.heads = {w[: i + 1] for w in words for i in range(len(w))}
        self.keep = 199 if bug("window_of_199") else len(words[0]) if bug("window_of_first_word") else 200

    def query(self, letter):
        if bug("one_match_followed"):
            self.s = self.s + letter if self.s + letter in self.heads else letter
            return self.s in self.whole
        self.s = (self.s + letter)[-self.keep :]
        fits = list(takewhile(self.tails.__contains__, (self.s[-n:] for n in range(1, len(self.s) + 1))))
        if bug("any_ending_counts"):
            return len(fits) > 0
        hit = not self.whole.isdisjoint(fits[-1:] if bug("only_deepest_node_checked") else fits)
        if hit and bug("match_uses_up_letters"):
            self.s = ""
        return hit
