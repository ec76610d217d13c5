# (work budget): gives up after 5,000 matched steps and says False. Wrong on the arguments (in Python notation): [list(s) for s in ["AAAAAA","AAAAAA","AAAAAA","CCCCCC","AAAAAA","AAAAAB"]], "A"*11+"B" . The answer is True.
class Solution:
    def exist(self, board, word):
        R, C = len(board), len(board[0])
        steps = 0
        def go(r, c, k):
            nonlocal steps
            if not (0 <= r < R and 0 <= c < C) or board[r][c] != word[k]: return False
            if k == len(word) - 1: return True
            steps += 1
            if steps > 5000: return False
            board[r][c] = "#"
            ok = go(r+1, c, k+1) or go(r-1, c, k+1) or go(r, c+1, k+1) or go(r, c-1, k+1)
            board[r][c] = word[k]
            return ok
        return any(go(r, c, 0) for r in range(R) for c in range(C))
