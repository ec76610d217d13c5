def clash(a, b, x, y):
    if b == y and not bug("column_not_checked"):
        return True
    if a + b == x + y and not bug("diagonal_forgotten"):
        return True
    return abs(a - b) == abs(x - y) if bug("diagonals_merged") else a - b == x - y


class Solution:
    def solveNQueens(self, n):
        todo, pictures = [()], []
        while todo:
            queens = todo.pop()
            if len(queens) == n:
                pictures.append([("." * q + "Q").ljust(n, ".") for q in queens])
                if bug("first_board_only"):
                    break
                continue
            for y in range(n):
                if not any(clash(a, b, len(queens), y) for a, b in enumerate(queens)):
                    todo.append((*queens, y))
        return pictures
