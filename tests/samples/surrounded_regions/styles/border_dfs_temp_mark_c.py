class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def protect(r, c):
            if r < 0 or c < 0 or r == rows or c == cols or board[r][c] != "O":
                return
            board[r][c] = "T"
            for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
                protect(r + dr, c + dc)

        for r in range(rows):
            protect(r, 0)
            protect(r, cols - 1)
        for c in range(cols):
            protect(0, c)
            protect(rows - 1, c)

        for r in range(rows):
            for c in range(cols):
                if board[r][c] == "O":
                    board[r][c] = "X"
                elif board[r][c] == "T":
                    board[r][c] = "O"
