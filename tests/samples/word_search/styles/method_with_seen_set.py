class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        for i in range(len(board)):
            for j in range(len(board[0])):
                if board[i][j] == word[0]:
                    if self.search(board, word[1:], i, j, {(i, j)}):
                        return True
        return False

    def search(self, board, rest, i, j, seen):
        if not rest:
            return True
        for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            x = i + di
            y = j + dj
            if 0 <= x < len(board) and 0 <= y < len(board[0]):
                if (x, y) not in seen and board[x][y] == rest[0]:
                    seen.add((x, y))
                    if self.search(board, rest[1:], x, y, seen):
                        return True
                    seen.remove((x, y))
        return False
