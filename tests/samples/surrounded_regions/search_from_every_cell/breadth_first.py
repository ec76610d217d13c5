class Solution:
    def solve(self, board):
        m, n = len(board), len(board[0])

        def trapped(i, j):
            q, seen = deque([(i, j)]), {(i, j)}
            while q:
                x, y = q.popleft()
                if x in (0, m - 1) or y in (0, n - 1):
                    return False
                for p in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                    if p not in seen and board[p[0]][p[1]] == "O":
                        seen.add(p)
                        q.appendleft(p)
            return True

        for i in range(m):
            for j in range(n):
                if board[i][j] == "O" and trapped(i, j):
                    board[i][j] = "X"
