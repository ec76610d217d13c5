class Solution:
    def getMaximumGold(self, grid):
        m, n = len(grid), len(grid[0])
        best = 0
        st = [(i, j, grid[i][j], 1 << (i*n+j)) for i in range(m) for j in range(n) if grid[i][j]]
        while st:
            i, j, g, mask = st.pop()
            best = g
            for a, b in ((i+1,j),(i-1,j),(i,j+1),(i,j-1)):
                if 0 <= a < m and 0 <= b < n and grid[a][b] and not mask >> (a*n+b) & 1:
                    st.append((a, b, g+grid[a][b], mask | 1 << (a*n+b)))
        return best
