from typing import List


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.m = len(board)
        self.n = len(board[0])
        used = [[False] * self.n for _ in range(self.m)]
        for i in range(self.m):
            for j in range(self.n):
                if board[i][j] == word[0] and self.extend(board, used, i, j, word[1:]):
                    return True
        return False

    def extend(self, board, used, i, j, rest):
        if not rest:
            return True
        used[i][j] = True
        for x, y in ((i - 1, j), (i, j + 1), (i + 1, j), (i, j - 1)):
            if 0 <= x < self.m and 0 <= y < self.n:
                if not used[x][y] and board[x][y] == rest[0]:
                    if self.extend(board, used, x, y, rest[1:]):
                        return True
        used[i][j] = False
        return False
