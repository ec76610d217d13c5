# Counts in floats and reduces only at the end, which is inexact past 2**53. Wrong on the arguments (in Python notation): [[r+c+1 for c in range(32)] for r in range(32)] . The answer is 480265969.
class Solution:
    def countPaths(self, grid):
        MOD, C = 10**9 + 7, len(grid[0])
        a = [v for row in grid for v in row]
        def near(i):
            if i >= C: yield i - C
            if i + C < len(a): yield i + C
            if i % C: yield i - 1
            if (i + 1) % C: yield i + 1
        ways = [1.0] * len(a)
        for i in sorted(range(len(a)), key=a.__getitem__):
            for j in near(i):
                if a[j] < a[i]: ways[i] += ways[j]
        return int(sum(ways) % MOD)
