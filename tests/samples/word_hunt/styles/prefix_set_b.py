from itertools import product


class Solution:
    def word_hunt(self, board, words):
        wanted = {w for w in words if len(w) >= 3}
        prefixes = {w[:k] for w in wanted for k in range(1, len(w) + 1)}
        height, width = len(board), len(board[0])
        found = {}

        def extend(path, text):
            if text not in prefixes:
                return
            if text in wanted:
                found[text] = path
            r, c = path[-1]
            for dr, dc in product((-1, 0, 1), repeat=2):
                nr, nc = r + dr, c + dc
                if 0 <= nr < height and 0 <= nc < width and (nr, nc) not in path:
                    extend(path + [(nr, nc)], text + board[nr][nc])

        for r, c in product(range(height), range(width)):
            extend([(r, c)], board[r][c])
        return list(found.values())
