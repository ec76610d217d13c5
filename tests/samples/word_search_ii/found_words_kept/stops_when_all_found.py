class Solution:
    def findWords(self, board, words):
        have = Counter(chain(*board))
        left = {w for w in words if not Counter(w) - have}
        starts, res = {w[: i + 1] for w in left for i in range(len(w))}, []

        def dfs(i, j, s):
            if (
                left
                and 0 <= i < len(board)
                and 0 <= j < len(board[0])
                and s + board[i][j] in starts
            ):
                s += board[i][j]
                if s in left:
                    left.remove(s)
                    res.append(s)
                board[i][j] = "-"
                for a, b in (0, 1), (1, 0), (0, -1), (-1, 0):
                    dfs(i + a, j + b, s)
                board[i][j] = s[-1]

        for i in range(len(board)):
            for j in range(len(board[0])):
                dfs(i, j, "")
        return res
