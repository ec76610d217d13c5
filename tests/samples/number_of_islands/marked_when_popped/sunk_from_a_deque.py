from collections import deque


class Solution:
    def numIslands(self, grid):
        m, n, ans = len(grid), len(grid[0]), 0
        for i in range(m):
            for j in range(n):
                if grid[i][j] == "1":
                    ans += 1
                    q = deque([(i, j)])
                    while q:
                        x, y = q.popleft()
                        grid[x][y] = "0"
                        for a, b in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
                            if 0 <= a < m and 0 <= b < n and grid[a][b] == "1":
                                q.append((a, b))
        return ans
