"""The shortest form: functools.cache does the remembering."""

from functools import cache


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        rows, columns, modulus = len(grid), len(grid[0]), 10**9 + 7

        @cache
        def count(row: int, column: int) -> int:
            around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
            onward = sum(
                count(r, c)
                for r, c in around
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] > grid[row][column]
            )
            return (1 + onward) % modulus

        return sum(count(r, c) for r in range(rows) for c in range(columns)) % modulus
