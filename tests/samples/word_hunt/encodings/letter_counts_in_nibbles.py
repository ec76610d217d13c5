# (packed prefilter): board letter counts take four bits each, so 16 of a letter reads as none. Wrong on the arguments (in Python notation): [list("aaaa") for _ in range(4)], ["aaa"] .
class Solution:
    def word_hunt(self, board, words):
        have = sum(1 << 4 * (ord(ch) - 97) for row in board for ch in row)
        words = [w for w in words if all(have >> 4 * (ord(ch) - 97) & 15 for ch in w)]
        root, out, path = {}, [], []
        for w in words:
            if len(w) < 3: continue
            n = root
            for ch in w: n = n.setdefault(ch, {})
            n["$"] = True
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        near = {(r, c): [(y, x) for y, x in cells if max(abs(y - r), abs(x - c)) == 1] for r, c in cells}
        def report(path): out.append(path[:])
        def go(r, c, up):
            n = up.get(board[r][c])
            if n is None: return
            path.append((r, c))
            if n.pop("$", False): report(path)
            for y, x in near[r, c]:
                if board[y][x] in n and (y, x) not in path: go(y, x, n)
            path.pop()
            if not n: del up[board[r][c]]
        for r, c in near: go(r, c, root)
        return out
