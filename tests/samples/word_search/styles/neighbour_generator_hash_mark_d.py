from collections import Counter


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        m, n = len(board), len(board[0])
        have = Counter(ch for line in board for ch in line)
        for ch, need in Counter(word).items():
            if have[ch] < need:
                return False

        def around(i, j):
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < m and 0 <= y < n:
                    yield x, y

        def extend(i, j, rest):
            if not rest:
                return True
            letter = board[i][j]
            board[i][j] = "#"
            for x, y in around(i, j):
                if board[x][y] == rest[0]:
                    if extend(x, y, rest[1:]):
                        board[i][j] = letter
                        return True
            board[i][j] = letter
            return False

        return any(
            board[i][j] == word[0] and extend(i, j, word[1:])
            for i in range(m)
            for j in range(n)
        )
