# (unsound pruning): remembers failures by previous cell, cell and depth, not by the cells used. Wrong on the arguments (in Python notation): [list("ab"), list("bc"), list("ed")], "abcdeb" . The answer is True.
class Solution:
    def exist(self, board, word):
        R, C = len(board), len(board[0])
        dead = set()
        def go(r, c, k, came):
            if not (0 <= r < R and 0 <= c < C) or board[r][c] != word[k]: return False
            if k == len(word) - 1: return True
            if (came, r, c, k) in dead: return False
            board[r][c] = "#"
            ok = any(go(y, x, k+1, (r, c)) for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)))
            board[r][c] = word[k]
            if not ok: dead.add((came, r, c, k))
            return ok
        return any(go(r, c, 0, None) for r in range(R) for c in range(C))
