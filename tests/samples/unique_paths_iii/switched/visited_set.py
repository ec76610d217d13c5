class Solution:
    def uniquePathsIII(self, g):
        H, W = len(g), len(g[0])
        free = sum(v == 0 for row in g for v in row)
        if bug("needs_an_empty_cell") and free == 0:
            return 0
        seen, memo = set(), {}

        def f(y, x, n):
            if y >= H or x >= W or (y < -H or x < -W if bug("wraps_around") else y < 0 or x < 0):
                return 0
            at = y % H, x % W
            if g[y][x] == -1 or at in seen or n > free + 1:
                return 0
            if g[y][x] == 2:
                return int(n == free + 1 or bug("cells_left_unvisited") or (bug("one_cell_may_be_missed") and n == free))
            if bug("cached_without_path") and (at, n) in memo:
                return memo[at, n]
            if not bug("cell_reused"):
                seen.add(at)
            memo[at, n] = f(y, x + 1, n + 1) + f(y - 1, x, n + 1) + f(y, x - 1, n + 1) + f(y + 1, x, n + 1)
            if not bug("cell_not_given_back"):
                seen.discard(at)
            return memo[at, n]

        ways = sum(f(y, x, 0) for y in range(H) for x in range(W) if g[y][x] == 1)
        return min(ways, 1) if bug("stops_at_the_first_path") else ways
