from collections import deque

MOVES = [(0, 1), (1, 0)]
if not bug("only_down_and_right"):
    MOVES += [(0, -1), (-1, 0)]
if bug("diagonals_connected"):
    MOVES += [(-1, -1), (-1, 1), (1, -1), (1, 1)]


class Solution:
    def numIslands(self, grid):
        islands = 0
        for row, line in enumerate(grid):
            for col, cell in enumerate(line):
                if cell == (1 if bug("compared_with_a_number") else "1"):
                    self.explore(grid, row, col)
                    islands += 1
        return islands

    def explore(self, grid, row, col):
        grid[row][col] = "#"
        queue = deque([(row, col)])
        while queue:
            row, col = queue.popleft()
            for dr, dc in MOVES:
                r, c = row + dr, col + dc
                try:
                    land = grid[r][c] == "1"
                except IndexError:
                    continue
                if land and (bug("wraps_around") or min(r, c) >= 0):
                    grid[r][c] = "#"
                    queue.append((r, c))
