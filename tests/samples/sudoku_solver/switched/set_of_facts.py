def facts(y, x, v):
    lines = {("row", y, v), ("col", x, v)}
    return lines if bug("box_not_checked") else lines | {(y // 3, x // 3, v)}


class Solution:
    def solveSudoku(self, board):
        if bug("solved_on_a_copy"):
            board = [list(line) for line in board]
        cells = [(y, x) for y in range(9) for x in range(9)]
        known = {f for y, x in cells for f in facts(y, x, board[y][x])}
        blanks = [(y, x) for y, x in cells if board[y][x] == "."]
        claims = {(y, x): {v: facts(y, x, v) for v in "987654321"} for y, x in blanks}

        def attempt(k):
            if k == len(blanks):
                return True
            y, x = blanks[k]
            for v, claim in claims[y, x].items():
                if known.isdisjoint(claim):
                    known.update(claim)
                    board[y][x] = v
                    if attempt(k + 1) and not bug("solution_undone"):
                        return True
                    if not bug("digit_not_taken_back"):
                        known.difference_update(claim)
                        board[y][x] = "."
            return False

        if bug("never_guesses"):
            for y, x in blanks * len(blanks):
                fits = [v for v, claim in claims[y, x].items() if known.isdisjoint(claim)]
                if board[y][x] == "." and len(fits) == 1:
                    board[y][x] = fits[0]
                    known.update(claims[y, x][fits[0]])
        else:
            attempt(0)
