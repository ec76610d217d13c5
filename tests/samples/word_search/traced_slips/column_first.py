class Solution:
    def exist(self, tablero, palabra):
        self.t, self.p, self.usado = tablero, palabra, set()
        for y in range(len(tablero)):
            for x in range(len(tablero[0])):
                if self.buscar(0, x, y):
                    return True
        return False
    def buscar(self, k, x, y):
        if k == len(self.p):
            return True
        if x < 0 or y < 0 or y >= len(self.t) or x >= len(self.t[0]):
            return False
        if (x, y) in self.usado or self.t[y][x] != self.p[k]:
            return False
        self.usado.add((x, y))
        return self.buscar(k+1, x+1, y) or self.buscar(k+1, x-1, y) or self.buscar(k+1, x, y+1) or self.buscar(k+1, x, y-1)

print(Solution().exist([["a","b"]], "ab"))
