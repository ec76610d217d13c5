# (ring buffer): the queue holds 512 cells and drops the oldest. Wrong on the arguments (in Python notation): [["O" if r in (0,199) or c in (0,199) or (r,c)==(1,5) else "X" for c in range(200)] for r in range(200)] .
class Solution:
    def solve(self, board):
        R, C, queue = len(board), len(board[0]), deque(maxlen=512)
        def reach(r, c):
            if 0 <= r < R and 0 <= c < C and board[r][c] == "O":
                board[r][c] = "S"
                queue.append((r, c))
        for c in range(C): reach(0, c); reach(R-1, c)
        for r in range(R): reach(r, 0); reach(r, C-1)
        while queue:
            r, c = queue.popleft()
            reach(r+1, c); reach(r-1, c); reach(r, c+1); reach(r, c-1)
        for row in board: row[:] = ["O" if v == "S" else "X" for v in row]
