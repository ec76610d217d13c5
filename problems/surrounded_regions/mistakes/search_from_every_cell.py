"""Each cell looks for its own way to the edge.

Looks right: It follows the statement word for word, and each search takes only linear time.
Hint: When one cell has found the edge, what do you know of every cell that it passed?
Verdict: TLE
Test: huge_region
"""

STEPS = (1, 0), (-1, 0), (0, 1), (0, -1)


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])

        def is_safe(row: int, column: int) -> bool:
            stack, seen = [(row, column)], set()
            while stack:
                row, column = stack.pop()
                if not (0 <= row < rows and 0 <= column < columns):
                    return True
                if board[row][column] == "O" and (row, column) not in seen:
                    seen.add((row, column))
                    for down, right in STEPS:
                        stack.append((row + down, column + right))
            return False

        for row in range(rows):
            board[row] = ["O" if is_safe(row, column) else "X" for column in range(columns)]
