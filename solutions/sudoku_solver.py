# Sudoku Solver
#
# A board has nine rows of nine cells. Each cell holds a digit from 1 to 9, or . if it is empty.
# Fill the empty cells so that no digit comes twice in a row, in a column, or in one of the nine
# boxes of three by three cells. There is exactly one way to do so.
#
# Write the answer into the board that you are given. Whatever you return is ignored.
#
# Example:
#
#     1 . 4 5 6 . 9 8 3      1 2 4 5 6 7 9 8 3
#     9 . 7 3 1 8 4 5 .      9 6 7 3 1 8 4 5 2
#     8 3 5 2 . 9 1 7 6      8 3 5 2 4 9 1 7 6
#     7 . 2 6 . 4 3 1 5      7 9 2 6 8 4 3 1 5
#     6 5 8 1 2 . 7 4 9  ->  6 5 8 1 2 3 7 4 9
#     3 . 1 9 . 5 6 2 .      3 4 1 9 7 5 6 2 8
#     4 1 3 8 . 2 5 6 7      4 1 3 8 9 2 5 6 7
#     . 7 9 4 5 . 8 3 1      2 7 9 4 5 6 8 3 1
#     5 8 . 7 3 . 2 9 4      5 8 6 7 3 1 2 9 4
#
# The digits are letters, such as "5", and not numbers.
#
# Bounds:
#
# - rows of board: 9 to 9
# - columns of board: 9 to 9
# - every cell of board is 1, 2, 3, 4, 5, 6, 7, 8, 9 or .
# - the board has exactly one solution


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        raise NotImplementedError
