class Solution:
    def exist(self, g, w):
        self.g, self.w = g, w
        self.busy = [[False] * len(g[0]) for _ in g]
        return any(self.go(0, x, y) for y in range(len(g)) for x in range(len(g[0])))

    def go(self, k, x, y):
        if not (0 <= y < len(self.g) and 0 <= x < len(self.g[0])) or self.busy[y][x]:
            return False
        if self.g[y][x] != self.w[k]:
            return False
        self.busy[y][x] = True
        ok = k + 1 == len(self.w)
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            ok = ok or self.go(k + 1, x + dx, y + dy)
        self.busy[y][x] = False
        return ok
