class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        cols, diag, anti, res = set(), set(), set(), []
        board = [["."] * n for _ in range(n)]

        def place(r):
            if r == n:
                res.append(["".join(row) for row in board])
                return True
            for c in range(n):
                d = abs(r - c) if bug("diagonals_merged") else r - c
                if c in cols or d in diag or (r + c in anti and not bug("diagonal_forgotten")):
                    continue
                cols.add(c)
                diag.add(d)
                anti.add(r + c)
                board[r][c] = "Q"
                if place(r + 1) and bug("first_board_only"):
                    return True
                if not bug("queen_left_on_the_board"):
                    board[r][c] = "."
                cols.discard(c)
                diag.discard(d)
                anti.discard(r + c)
            return False

        place(0)
        return res
