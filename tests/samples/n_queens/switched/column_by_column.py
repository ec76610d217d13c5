class Solution:
    def solveNQueens(self, n):
        self.n, self.boards = n, []
        self.rising, self.falling = [0] * (2 * n), [0] * (2 * n)
        self.search([])
        return self.boards

    def search(self, rows):
        n, col = self.n, len(rows)
        if col == n:
            self.boards.append(["".join("Q" if q == r else "." for q in rows) for r in range(n)])
            return
        for row in range(n):
            if bug("first_board_only") and self.boards:
                break
            up = row + col
            down = abs(col - row) if bug("diagonals_merged") else col - row + n - 1
            attacked = self.rising[up]
            if not bug("diagonal_forgotten"):
                attacked += self.falling[down]
            if row not in rows and not attacked:
                self.rising[up] += 1
                self.falling[down] += 1
                self.search([*rows, row])
                self.rising[up] -= 1
                self.falling[down] -= 1
