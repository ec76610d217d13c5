"""Union-find: join each cell of land to the land above it and to its left, and count the roots."""

Cell = tuple[int, int]


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"]
        parent = {cell: cell for cell in land}

        def find(cell: Cell) -> Cell:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for r, c in land:
            for other in (r - 1, c), (r, c - 1):
                if other in parent:
                    parent[find((r, c))] = find(other)
        return sum(parent[cell] == cell for cell in land)
