# Uses the module array, and setrecursionlimit without an import.
import array

class Solution:
    def countPaths(self, grid: List[List[int]]) -> int:
        setrecursionlimit(10**6)
        R, C, MOD = len(grid), len(grid[0]), 10**9 + 7
        memo = array.array("q", [-1]) * (R * C)
        def go(r, c):
            if memo[r * C + c] < 0:
                n = 1
                for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                    if 0 <= y < R and 0 <= x < C and grid[y][x] > grid[r][c]: n += go(y, x)
                memo[r * C + c] = n % MOD
            return memo[r * C + c]
        return sum(go(r, c) for r in range(R) for c in range(C)) % MOD
