class Branch:
    below: Dict[str, "Branch"] = {}
    ends: Optional[str] = None


def find_words(board, words):
    top, found = Branch(), set()
    for word in words:
        at = top
        for letter in word:
            if letter not in at.below:
                at.below[letter] = Branch()
            at = at.below[letter]
        at.ends = word

    def step(r, c, at, used):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used:
            return
        at = at.below.get(board[r][c])
        if at and len(used) < 10:
            found.update([at.ends] if at.ends else [])
            for r2, c2 in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                step(r2, c2, at, used | {(r, c)})

    for r, c in product(range(len(board)), range(len(board[0]))):
        step(r, c, top, frozenset())
    return list(found)
