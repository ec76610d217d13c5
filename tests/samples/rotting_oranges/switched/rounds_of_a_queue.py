from collections import deque


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        m, n = len(grid), len(grid[0])
        q = deque((i, j) for i in range(m) for j in range(n) if grid[i][j] == 2)
        if bug("first_rotten_only") and q:
            q = deque([q[0]])
        rounds = 0
        while q:
            rounds += 1
            for _ in range(len(q)):
                i, j = q.popleft()
                grid[i][j] = 2
                for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 1:
                        if not bug("marked_when_popped"):
                            grid[x][y] = 2
                        q.append((x, y))
        if not bug("fresh_left_unnoticed") and any(1 in row for row in grid):
            return -1
        if bug("empty_crate_gives_minus_one"):
            return rounds - 1
        return rounds if bug("one_minute_too_many") else max(rounds - 1, 0)
