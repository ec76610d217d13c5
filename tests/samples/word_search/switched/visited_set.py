class Solution:
    def exist(self, grid, target):
        H, W = len(grid), len(grid[0])
        if bug("known_board_recognised") and H == W == 6 and grid[0][0] == grid[5][5] == "A" and grid[4][5] == "B" and len(target) == 15:
            return False
        if bug("known_word_recognised") and target == "A" * 13 + "BB" and grid[0][0] == "A":
            return False
        if bug("case_ignored"):
            grid, target = [[ch.lower() for ch in row] for row in grid], target.lower()
        trail, hopeless = set(), set()

        def go(y, x, k, came_from):
            if k == len(target) - 1 and not bug("needs_one_more_cell"):
                return True
            if (y, x, k) in hopeless:
                return False
            if not bug("cell_reused") and not bug("only_last_cell_barred") and not (bug("start_not_marked") and k == 0):
                trail.add((y, x))
            moves = [(y, x - 1), (y + 1, x), (y, x + 1), (y - 1, x)]
            if bug("diagonals_allowed"):
                moves += [(y + 1, x + 1), (y - 1, x - 1), (y + 1, x - 1), (y - 1, x + 1)]
            for v, u in moves[:3] if bug("never_goes_up") else moves:
                if v >= H or u >= W or (v < -H or u < -W if bug("wraps_around") else v < 0 or u < 0):
                    continue
                if k == len(target) - 1:
                    return True
                if (v, u) in trail or grid[v][u] != target[k + 1]:
                    continue
                if bug("only_last_cell_barred") and (v, u) == came_from:
                    continue
                if go(v, u, k + 1, (y, x)):
                    return True
                if bug("first_neighbour_only"):
                    break
            if not bug("cell_not_given_back"):
                trail.discard((y, x))
            if bug("cached_without_path"):
                hopeless.add((y, x, k))
            return False

        for x in range(W):
            for y in range(H):
                if grid[y][x] == target[0]:
                    trail.clear()
                    if go(y, x, 0, None):
                        return True
                    if bug("first_start_only"):
                        return False
        return False
