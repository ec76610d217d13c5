"""No recursion. Each entry on the stack carries its own path as bits, so nothing is unmarked."""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        rows, columns = len(board), len(board[0])
        stack = [(r, c, 0, 0) for r in range(rows) for c in range(columns)]
        while stack:
            r, c, matched, used = stack.pop()
            bit = 1 << (r * columns + c)
            if used & bit or board[r][c] != word[matched]:
                continue
            if matched + 1 == len(word):
                return True
            for nr, nc in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
                if 0 <= nr < rows and 0 <= nc < columns:
                    stack.append((nr, nc, matched + 1, used | bit))
        return False
