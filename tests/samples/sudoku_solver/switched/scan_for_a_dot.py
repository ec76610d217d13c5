class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        def options(r, c):
            seen = set(board[r]) | {row[c] for row in board}
            if not bug("box_not_checked"):
                for row in board[r - r % 3 : r - r % 3 + 3]:
                    seen.update(row[c - c % 3 : c - c % 3 + 3])
            return [d for d in "123456789" if d not in seen]

        def solve():
            for r in range(9):
                if "." in board[r]:
                    c = board[r].index(".")
                    for d in options(r, c):
                        board[r][c] = d
                        if solve() and not bug("solution_undone"):
                            return True
                        if not bug("digit_not_taken_back"):
                            board[r][c] = "."
                    return False
            return True

        changed = bug("never_guesses")
        while changed:
            changed = False
            for r in range(9):
                for c in range(9):
                    if board[r][c] == "." and len(left := options(r, c)) == 1:
                        board[r][c] = left[0]
                        changed = True
        if not bug("never_guesses"):
            solve()
