# (ring buffer): the topological queue holds 65,536 cells and drops the oldest. Wrong on the arguments (in Python notation): [[7]*700 for _ in range(100)] . The answer is 70000.
class Solution:
    def countPaths(self, grid):
        MOD, C = 10**9 + 7, len(grid[0])
        a = [v for row in grid for v in row]
        def near(i):
            if i >= C: yield i - C
            if i + C < len(a): yield i + C
            if i % C: yield i - 1
            if (i + 1) % C: yield i + 1
        waiting = [sum(a[j] < a[i] for j in near(i)) for i in range(len(a))]
        queue = deque((i for i, n in enumerate(waiting) if not n), maxlen=1 << 16)
        ways, total = [1] * len(a), 0
        while queue:
            i = queue.popleft()
            total += ways[i]
            for j in near(i):
                if a[j] > a[i]:
                    ways[j] = (ways[j] + ways[i]) % MOD
                    waiting[j] -= 1
                    if not waiting[j]: queue.append(j)
        return total % MOD
