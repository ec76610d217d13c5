def solve(board):
    def out(r, c, seen):
        if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
            return True
        if board[r][c] == "X" or (r, c) in seen:
            return False
        seen.add((r, c))
        return out(r - 1, c, seen) or out(r + 1, c, seen) or out(r, c - 1, seen) or out(r, c + 1, seen)

    doomed = [(r, c) for r in range(len(board)) for c in range(len(board[0])) if not out(r, c, set())]
    for r, c in doomed:
        board[r][c] = "X"
