class Solution:
    def solve(self, board):
        h, w = len(board), len(board[0])
        holes = {r * w + c for r in range(h) for c in range(w) if board[r][c] == "O"}
        for hole in sorted(holes):
            region, members = [hole], {hole}
            for k in region:
                if k // w in (0, h - 1) or k % w in (0, w - 1):
                    break
                fresh = {k - 1, k + 1, k - w, k + w} & holes
                region += fresh - members
                members |= fresh
            else:
                for k in region:
                    board[k // w][k % w] = "X"
