# Safe cells are kept by joined digits, so (1,11) and (11,1) share a key. Wrong on the arguments (in Python notation): [["O" if (r,c) in [(0,11),(1,11),(11,1)] else "X" for c in range(13)] for r in range(13)] .
class Solution:
    def solve(self, board):
        R, C, safe = len(board), len(board[0]), set()
        todo = [(r, c) for r in range(R) for c in range(C) if r in (0, R-1) or c in (0, C-1)]
        while todo:
            r, c = todo.pop()
            if 0 <= r < R and 0 <= c < C and board[r][c] == "O" and f"{r}{c}" not in safe:
                safe.add(f"{r}{c}")
                todo += (r+1, c), (r-1, c), (r, c+1), (r, c-1)
        for r in range(R):
            for c in range(C):
                if f"{r}{c}" not in safe: board[r][c] = "X"
