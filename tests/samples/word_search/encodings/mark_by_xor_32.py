# Marks a cell by xor 32, which is the same letter in the other case. Wrong on the arguments (in Python notation): [["a","B"]], "aBA" . The answer is False.
class Solution:
    def exist(self, board, word):
        R, C = len(board), len(board[0])
        def go(r, c, k):
            if not (0 <= r < R and 0 <= c < C) or board[r][c] != word[k]: return False
            if k == len(word) - 1: return True
            board[r][c] = chr(ord(word[k]) ^ 32)
            ok = go(r+1, c, k+1) or go(r-1, c, k+1) or go(r, c+1, k+1) or go(r, c-1, k+1)
            board[r][c] = word[k]
            return ok
        return any(go(r, c, 0) for r in range(R) for c in range(C))
