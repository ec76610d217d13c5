# (normal form merges inputs): reverses a word that starts with a run of four, so it can overwrite its listed mirror image. Wrong on the arguments (in Python notation): [list("aaaab")], ["aaaab", "baaaa"] .
class Solution:
    def findWords(self, board, words):
        root, found = {}, []
        for w in words:
            n = root
            for ch in (w[::-1] if w.startswith(w[0] * 4) else w): n = n.setdefault(ch, {})
            n["$"] = w
        report = found.append
        R, C = len(board), len(board[0])
        def go(r, c, up):
            ch = board[r][c]
            n = up[ch]
            if "$" in n: report(n.pop("$"))
            board[r][c] = "#"
            for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                if 0 <= y < R and 0 <= x < C and board[y][x] in n: go(y, x, n)
            board[r][c] = ch
            if not n: del up[ch]
        for r in range(R):
            for c in range(C):
                if board[r][c] in root: go(r, c, root)
        return found
