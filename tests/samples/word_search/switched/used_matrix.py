class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.b, self.w, self.memo = board, word, {}
        self.used = [[False] * len(board[0]) for _ in board]
        if bug("rows_shared"):
            self.used = [[False] * len(board[0])] * len(board)
        wide = len(board) if bug("assumed_square") else len(board[0])
        return any(self.dfs(m, n, 0, ()) for m in range(len(board)) for n in range(wide) if self.inside(m, n))

    def inside(self, m, n):
        if bug("wraps_around"):
            return -len(self.b) <= m < len(self.b) and -len(self.b[0]) <= n < len(self.b[0])
        return 0 <= m < len(self.b) and 0 <= n < len(self.b[0])

    def dfs(self, m, n, i, back):
        if bug("needs_one_more_cell") and not self.inside(m, n):
            return False
        if i == len(self.w) - (bug("last_letter_unchecked") and len(self.w) > 1):
            return True
        if not self.inside(m, n) or self.used[m][n] or self.b[m][n] != self.w[i]:
            return False
        if bug("cached_without_path") and (m, n, i) in self.memo:
            return self.memo[m, n, i]
        self.used[m][n] = not bug("cell_reused") and not bug("only_last_cell_barred")
        steps = [(m, n + 1), (m, n - 1), (m + 1, n), (m - 1, n)]
        if bug("only_last_cell_barred"):
            steps.remove(back) if back else None
        if bug("first_neighbour_only") and i + 1 < len(self.w):
            steps = [(a, b) for a, b in steps if self.inside(a, b) and self.b[a][b] == self.w[i + 1]][:1]
        ok = any([self.dfs(a, b, i + 1, (m, n)) for a, b in steps])
        if not bug("cell_not_given_back"):
            self.used[m][n] = False
        self.memo[m, n, i] = ok
        return ok
