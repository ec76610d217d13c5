from collections import deque


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        m, n = len(board), len(board[0])
        queue = deque()
        for i in range(m):
            for j in range(n):
                on_edge = i in (0, m - 1) or j in (0, n - 1)
                if on_edge and board[i][j] == "O":
                    board[i][j] = "S"
                    queue.append((i, j))

        while queue:
            i, j = queue.popleft()
            for di, dj in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                x, y = i + di, j + dj
                if 0 <= x < m and 0 <= y < n and board[x][y] == "O":
                    board[x][y] = "S"
                    queue.append((x, y))

        for i in range(m):
            board[i][:] = ["O" if cell == "S" else "X" for cell in board[i]]
