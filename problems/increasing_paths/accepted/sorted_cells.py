"""No recursion: take the cells in rising order, and pass each count on to higher neighbours."""


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        rows, columns, modulus = len(grid), len(grid[0]), 10**9 + 7
        ending = [[1] * columns for _ in range(rows)]
        rising = sorted((grid[r][c], r, c) for r in range(rows) for c in range(columns))
        for number, row, column in rising:
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] > number:
                    ending[r][c] = (ending[r][c] + ending[row][column]) % modulus
        return sum(map(sum, ending)) % modulus
