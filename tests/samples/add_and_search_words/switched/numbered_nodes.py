class WordDictionary:
    def __init__(self):
        self.edges, self.ends = [{}], set()

    def addWord(self, word):
        at = 0
        for ch in word:
            if bug("child_overwritten") or ch not in self.edges[at]:
                self.edges[at][ch] = len(self.edges)
                self.edges.append({})
            at = self.edges[at][ch]
        self.ends.add(at)

    def search(self, word):
        stack = [(0, 0)]
        while stack:
            at, i = stack.pop()
            if i == len(word):
                if at in self.ends or bug("search_accepts_prefix") or (bug("last_dot_unchecked") and word[-1] == "."):
                    return True
            elif word[i] == ".":
                if bug("dot_matches_nothing") and at in self.ends and set(word[i:]) == {"."}:
                    return True
                ways = [(child, i + 1) for child in self.edges[at].values()]
                stack += ways[-1:] if bug("first_neighbour_only") else ways
            elif word[i] in self.edges[at]:
                stack.append((self.edges[at][word[i]], i + 1))
        return False
