from collections import deque

class Solution:
    def solve(self, board: List[List[str]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        m, n = len(board), len(board[0])
        q = deque()
        for i in range(m):
            q.extend([(i, 0), (i, n - 1)])
        for j in range(n):
            q.extend([(0, j), (m - 1, j)])

        # 1. everything reachable from the border is safe
        while q:
            i, j = q.popleft()
            if 0 <= i < m and 0 <= j < n and board[i][j] == "O":
                board[i][j] = "S"
                q.extend([(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)])

        # 2. flip the rest
        for i in range(m):
            for j in range(n):
                if board[i][j] == "S":
                    board[i][j] = "O"
                elif board[i][j] == "O":
                    board[i][j] = "X"
