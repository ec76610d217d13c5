def exist(board, word):
    edge = ["."] * (len(board[0]) + 2)
    grid = [edge[:]] + [["."] + row + ["."] for row in board] + [edge[:]]

    def f(cell, rest):
        r, c = cell
        if grid[r + 1][c + 1] != rest[0]:
            return False
        grid[r + 1][c + 1] = "*"
        ok = len(rest) == 1 or any(f(n, rest[1:]) for n in [(r + 1, c), (r, c - 1), (r - 1, c), (r, c + 1)])
        grid[r + 1][c + 1] = rest[0]
        return ok

    return any(f((r, c), word) for r in range(len(board)) for c in range(len(board[0])))
