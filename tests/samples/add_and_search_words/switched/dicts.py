class WordDictionary:
    def __init__(self):
        self.t = {}

    def addWord(self, word):
        n = self.t
        for ch in word:
            if bug("child_overwritten") or ch not in n:
                n[ch] = {}
            n = n[ch]
        n["#"] = True

    def search(self, word):
        def go(n, rest):
            if not rest:
                return bug("search_accepts_prefix") or "#" in n
            if rest[0] != ".":
                return rest[0] in n and go(n[rest[0]], rest[1:])
            if bug("dot_matches_nothing") and "#" in n and not rest.strip("."):
                return True
            for key in n:
                if key == "#":
                    continue
                if bug("last_dot_unchecked") and len(rest) == 1:
                    return True
                found = go(n[key], rest[1:])
                if found or bug("first_neighbour_only"):
                    return found
            return False

        return go(self.t, word)
