from collections import deque


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        R, C = len(board), len(board[0])
        queue = deque()
        for r in range(R):
            for c in range(C):
                on_edge = r in (0, R - 1) or c in (0, C - 1)
                if on_edge and board[r][c] == "O":
                    board[r][c] = "S"
                    queue.append((r, c))

        while queue:
            r, c = queue.popleft()
            for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= a < R and 0 <= b < C and board[a][b] == "O":
                    board[a][b] = "S"
                    queue.append((a, b))

        board[:] = [["O" if cell == "S" else "X" for cell in row] for row in board]
