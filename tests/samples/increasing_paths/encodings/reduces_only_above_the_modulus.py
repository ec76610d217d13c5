# (boundary residue): reduces with > instead of >=, so it returns 1000000007 for 0. Wrong on the arguments (in Python notation): [([1] + [v for k in [13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,13,12,12,11,10,9,9,9,7,7,6,6,5,4,4,4,3,3,2,2,1,1] for v in [r+c+2 if r<k else 1 for c in range(1,k+1)]+[1]] + [1]*401)[:401] for r in range(17)] . The answer is 0.
class Solution:
    def countPaths(self, grid):
        MOD, C = 10**9 + 7, len(grid[0])
        a = [v for row in grid for v in row]
        def near(i):
            if i >= C: yield i - C
            if i + C < len(a): yield i + C
            if i % C: yield i - 1
            if (i + 1) % C: yield i + 1
        ways, total = [1] * len(a), 0
        for i in sorted(range(len(a)), key=a.__getitem__):
            for j in near(i):
                if a[j] < a[i]:
                    ways[i] += ways[j]
                    if ways[i] > MOD: ways[i] -= MOD
            total += ways[i]
            if total > MOD: total -= MOD
        return total
