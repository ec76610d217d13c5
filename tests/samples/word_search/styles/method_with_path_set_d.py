class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        self.board = board
        self.word = word
        for row in range(len(board)):
            for col in range(len(board[0])):
                if self.trace(row, col, 0, set()):
                    return True
        return False

    def trace(self, row, col, pos, path):
        if pos == len(self.word):
            return True
        if row < 0 or col < 0:
            return False
        if row >= len(self.board) or col >= len(self.board[0]):
            return False
        if (row, col) in path or self.board[row][col] != self.word[pos]:
            return False
        path.add((row, col))
        found = (
            self.trace(row + 1, col, pos + 1, path)
            or self.trace(row - 1, col, pos + 1, path)
            or self.trace(row, col + 1, pos + 1, path)
            or self.trace(row, col - 1, pos + 1, path)
        )
        path.remove((row, col))
        return found
