class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        height = len(board)
        width = len(board[0])
        stack = []
        for y in range(height):
            for x in range(width):
                if board[y][x] == word[0]:
                    stack.append((y, x, 1, {(y, x)}))

        while stack:
            y, x, matched, used = stack.pop()
            if matched == len(word):
                return True
            for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
                if ny < 0 or nx < 0:
                    continue
                if ny >= height or nx >= width:
                    continue
                if (ny, nx) in used or board[ny][nx] != word[matched]:
                    continue
                # each branch gets its own copy
                now_used = used.copy()
                now_used.add((ny, nx))
                stack.append((ny, nx, matched + 1, now_used))
        return False
