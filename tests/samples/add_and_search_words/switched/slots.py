class WordDictionary:
    def __init__(self):
        self.kids, self.end = [None] * 26, False

    def addWord(self, word):
        for k in (ord(ch) - 97 for ch in word):
            if self.kids[k] is None or bug("child_overwritten"):
                self.kids[k] = WordDictionary()
            self = self.kids[k]
        self.end = True

    def search(self, word):
        for i, ch in enumerate(word):
            if ch == ".":
                kids = [kid for kid in self.kids if kid]
                if bug("last_dot_unchecked") and i == len(word) - 1:
                    return len(kids) > 0
                if bug("dot_matches_nothing") and self.end and word[i:] in (".", ".."):
                    return True
                return any(kid.search(word[i + 1:]) for kid in (kids[:1] if bug("first_neighbour_only") else kids))
            self = self.kids[ord(ch) - 97]
            if self is None:
                return False
        return self.end or bug("search_accepts_prefix")
