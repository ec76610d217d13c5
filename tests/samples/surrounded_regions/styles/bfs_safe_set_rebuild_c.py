from collections import deque


class Solution:
    def solve(self, board):
        m = len(board)
        n = len(board[0])
        queue = deque()
        for i in range(m):
            for j in range(n):
                on_edge = i in (0, m - 1) or j in (0, n - 1)
                if on_edge and board[i][j] == 'O':
                    queue.append((i, j))
        safe = set(queue)

        while queue:
            i, j = queue.popleft()
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < m and 0 <= y < n and board[x][y] == 'O' and (x, y) not in safe:
                    safe.add((x, y))
                    queue.append((x, y))

        board[:] = [['O' if (i, j) in safe else 'X' for j in range(n)] for i in range(m)]
