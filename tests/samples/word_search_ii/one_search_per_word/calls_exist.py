class Solution:
    def findWords(self, board, words):
        return [w for w in words if self.exist(board, w)]

    def exist(self, board, w):
        return any(
            self.dfs(board, i, j, w) for i in range(len(board)) for j in range(len(board[0]))
        )

    def dfs(self, board, i, j, w):
        if not w:
            return True
        if i < 0 or j < 0 or i >= len(board) or j >= len(board[0]) or board[i][j] != w[0]:
            return False
        board[i][j] = "."
        ok = any(
            self.dfs(board, i + a, j + b, w[1:]) for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))
        )
        board[i][j] = w[0]
        return ok
