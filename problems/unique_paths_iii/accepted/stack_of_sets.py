"""No recursion. Each entry on the stack carries its own set of the cells still to visit."""


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        def holding(*values: int) -> set[tuple[int, int]]:
            return {(r, c) for r, row in enumerate(grid) for c, v in enumerate(row) if v in values}

        stack = [(holding(1).pop(), holding(0, 2))]
        paths = 0
        while stack:
            (r, c), unvisited = stack.pop()
            if not unvisited and grid[r][c] == 2:
                paths += 1
            for cell in unvisited & {(r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c)}:
                stack.append((cell, unvisited - {cell}))
        return paths
