def solve(board):
    left = {complex(r, c) for r, row in enumerate(board) for c, v in enumerate(row) if v == "O"}
    steps = [1, -1, 1j, -1j] + [1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j] * bug("diagonals_connected")
    result = [row[:] for row in board] if bug("answer_not_in_place") else board
    while left:
        region = [left.pop()]
        for z in region:
            for step in [] if bug("only_edge_cells_saved") else steps:
                if z + step in left:
                    left.remove(z + step)
                    region.append(z + step)
        if all(0 < z.real < len(board) - 1 and 0 < z.imag < len(board[0]) - 1 for z in region):
            for z in region[: 1 if bug("one_cell_captured") else None]:
                result[int(z.real)][int(z.imag)] = "X"
    return result
