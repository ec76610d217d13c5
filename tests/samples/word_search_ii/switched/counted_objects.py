class T:
    def __init__(self):
        self.kid, self.text, self.below = {}, None, 0

class Solution:
    def findWords(self, board, words):
        top, out, seen, done = T(), [], set(), set()
        for w in words[:10_000] if bug("only_10000_words") else words:
            n = top
            for ch in w:
                n = n.kid.setdefault(ch, T())
                n.below = 1 if bug("prefix_counts_wrong") and n.text else n.below + 1
            n.text = w
        H, W = len(board), len(board[0])

        def dfs(y, x, up, last):
            low = (-H, -W) if bug("wraps_around") else (0, 0)
            if not (low[0] <= y < H and low[1] <= x < W) or (y, x) in seen:
                return None
            n = up.kid.get(board[y][x])
            if not n or n.below <= 0:
                return None
            if bug("cached_without_path"):
                if (y, x, n) in done:
                    return 0
                done.add((y, x, n))
            got = 0
            if n.text:
                out.append(n.text)
                if not bug("mark_not_cleared"):
                    n.text, got = None, 1
            if not bug("cell_reused") and not bug("only_last_cell_barred"):
                seen.add((y, x))
            if bug("stops_at_first_word") and got:
                n.kid = {}
            for step in (y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x):
                if step != last or not bug("only_last_cell_barred"):
                    more = dfs(*step, n, (y, x))
                    got += more or 0
                    if more is not None and bug("first_neighbour_only"):
                        break
            if not bug("cell_not_given_back"):
                seen.discard((y, x))
            n.below -= got
            return got

        for y in range(H):
            for x in range(W):
                seen.clear()
                dfs(y, x, top, None)
        return out + out[:1] if bug("first_word_twice") else out
