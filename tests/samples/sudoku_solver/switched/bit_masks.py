class Solution:
    def solveSudoku(self, board):
        self.board, self.masks = board, [0] * 27
        holes = []
        for p in range(81):
            i, j = divmod(p, 9)
            units = [i, 9 + j] if bug("box_not_checked") else [i, 9 + j, 18 + i // 3 * 3 + j // 3]
            if board[i][j] == ".":
                holes.append((i, j, units))
            else:
                self.flip(units, int(board[i][j]))
        self.fill(holes)

    def flip(self, units, digit):
        for u in units:
            self.masks[u] ^= 1 << digit

    def free(self, hole):
        used = 0
        for u in hole[2]:
            used |= self.masks[u]
        return [d for d in range(1, 9 if bug("nine_never_tried") else 10) if not used >> d & 1]

    def fill(self, holes):
        if not holes:
            return True
        hole = min(holes, key=lambda h: len(self.free(h)))
        i, j, units = hole
        digits = self.free(hole)
        if bug("never_guesses") and len(digits) > 1:
            return True
        for digit in digits:
            self.board[i][j] = str(digit)
            self.flip(units, digit)
            done = self.fill([h for h in holes if h is not hole])
            if done and not bug("solution_undone"):
                return True
            self.board[i][j] = "."
            if not bug("digit_not_taken_back"):
                self.flip(units, digit)
        return False
