"""Union-find: join touching cells, and join those on the edge to one more node, the outside."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, columns = len(board), len(board[0])
        outside = rows * columns
        parent = list(range(outside + 1))

        def find(node: int) -> int:
            while parent[node] != node:
                parent[node] = parent[parent[node]]
                node = parent[node]
            return node

        holes = [(r, c) for r in range(rows) for c in range(columns) if board[r][c] == "O"]
        for r, c in holes:
            node = r * columns + c
            if r in (0, rows - 1) or c in (0, columns - 1):
                parent[find(node)] = find(outside)
            if r and board[r - 1][c] == "O":
                parent[find(node)] = find(node - columns)
            if c and board[r][c - 1] == "O":
                parent[find(node)] = find(node - 1)
        for r, c in holes:
            if find(r * columns + c) != find(outside):
                board[r][c] = "X"
