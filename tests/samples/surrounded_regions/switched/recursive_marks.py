class Solution:
    def solve(self, board: List[List[str]]) -> None:
        if bug("answer_not_in_place"):
            board = deepcopy(board)
        m, n = len(board), len(board[0])

        def save(i, j):
            if i in range(m) and j in range(n) and board[i][j] == "O":
                board[i][j] = "#"
                for di, dj in product((-1, 0, 1), repeat=2):
                    if not bug("only_edge_cells_saved") and (di * dj == 0 or bug("diagonals_connected")):
                        save(i + di, j + dj)

        for i, j in product(range(m), range(n)):
            if i in (0, m - 1) or j == 0 or (j == n - 1 and not bug("right_edge_forgotten")):
                save(i, j)
        for i, j in product(range(m), range(n)):
            board[i][j] = "O" if board[i][j] == "#" else "X"
