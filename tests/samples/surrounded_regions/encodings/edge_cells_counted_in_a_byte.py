# Counts a region's edge cells in 8 bits, so exactly 256, 512 or 768 looks enclosed. Wrong on the arguments (in Python notation): [["O"]*65 for _ in range(65)] .
class Solution:
    def solve(self, board):
        R, C, seen = len(board), len(board[0]), set()
        for p in product(range(R), range(C)):
            if board[p[0]][p[1]] != "O" or p in seen: continue
            seen.add(p)
            region, edge = [p], 0
            for r, c in region:
                edge = (edge + (r in (0, R-1) or c in (0, C-1))) & 255
                for y, x in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                    if 0 <= y < R and 0 <= x < C and board[y][x] == "O" and (y, x) not in seen:
                        seen.add((y, x)); region.append((y, x))
            if not edge:
                for r, c in region: board[r][c] = "X"
