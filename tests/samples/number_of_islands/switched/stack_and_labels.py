from itertools import product


class Solution:
    def numIslands(self, grid):
        h, w = len(grid), len(grid[0])
        label = [[0] * w for _ in grid]
        deltas = (0, 1) if bug("only_down_and_right") else (-1, 0, 1)
        latest = 0
        for start in product(range(h), range(w)):
            if grid[start[0]][start[1]] == "0" or label[start[0]][start[1]]:
                continue
            latest += 1
            stack = [start]
            while stack:
                y, x = stack.pop()
                if bug("wraps_around"):
                    inside = y < h and x < w
                elif bug("width_taken_from_height"):
                    inside = 0 <= y < h and 0 <= x < min(h, w)
                else:
                    inside = 0 <= y < h and 0 <= x < w
                if inside and grid[y][x] == "1" and not label[y][x]:
                    label[y][x] = latest
                    for dy, dx in product(deltas, repeat=2):
                        if abs(dy) + abs(dx) == 1 or bug("diagonals_connected"):
                            stack.append((y + dy, x + dx))
        return latest
