class Solution:
    def solve(self, board):
        R, C = len(board), len(board[0])
        safe = {(r, c) for r in range(R) for c in range(C) if (r in (0, R - 1) or c in (0, C - 1)) and board[r][c] == "O"}
        q = deque([] if bug("only_edge_cells_saved") else safe)
        while q:
            r, c = q.popleft()
            for x in range(max(r - 1, 0), min(r + 2, R)):
                for y in range(max(c - 1, 0), min(c + 2, C)):
                    if (x == r or y == c or bug("diagonals_connected")) and board[x][y] == "O" and (x, y) not in safe:
                        safe.add((x, y))
                        q.append((x, y))
        new = [["XO"[(r, c) in safe] for c in range(C)] for r in range(R)]
        if bug("answer_not_in_place"):
            board = new
        else:
            board[:] = new
