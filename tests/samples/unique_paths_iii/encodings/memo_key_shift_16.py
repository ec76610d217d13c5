# The memo key is cell<<16 xor mask, but the mask has up to 20 bits. Wrong on the arguments (in Python notation): [[0,2,0,0],[0,0,0,0],[0,0,0,0],[0,1,0,0],[0,0,0,0]] . The answer is 8.
class Solution:
    def uniquePathsIII(self, grid):
        C, a = len(grid[0]), [v for row in grid for v in row]
        free = [i for i, v in enumerate(a) if v >= 0]
        near = {i: [j for j in free if abs(i // C - j // C) + abs(i % C - j % C) == 1] for i in free}
        memo = {}
        def go(i, left):
            if a[i] == 2: return int(left == 0)
            key = i << 16 ^ left
            if key not in memo:
                memo[key] = sum(go(j, left ^ 1 << j) for j in near[i] if left >> j & 1)
            return memo[key]
        return go(a.index(1), sum(1 << i for i in free if a[i] != 1))
