# Packs a path at five bits a cell into 64 bits, which loses the start of words of 13 letters or more. Wrong on the arguments (in Python notation): [list("ponm"), list("ijkl"), list("hgfe"), list("abcd")], ["abcdefghijklmnop"] .
class Solution:
    def word_hunt(self, board, words):
        root, out, path = {}, [], []
        for w in words:
            if len(w) < 3: continue
            n = root
            for ch in w: n = n.setdefault(ch, {})
            n["$"] = True
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        near = {(r, c): [(y, x) for y, x in cells if max(abs(y - r), abs(x - c)) == 1] for r, c in cells}
        def report(path):
            code = 0
            for r, c in path: code = (code << 5 | r * 5 + c) & 0xFFFFFFFFFFFFFFFF
            out.append((code, len(path)))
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
        return [[divmod(code >> 5 * k & 31, 5) for k in reversed(range(n))] for code, n in out]
