"""The oracle: list every path that spells the first letter, then the first two, and so on."""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        paths = [[(r, c)] for r, c in cells if board[r][c] == word[0]]
        for letter in word[1:]:
            holders = [(r, c) for r, c in cells if board[r][c] == letter]
            paths = [
                [*path, (r, c)]
                for path in paths
                for r, c in holders
                if abs(r - path[-1][0]) + abs(c - path[-1][1]) == 1 and (r, c) not in path
            ]
        return len(paths) > 0
