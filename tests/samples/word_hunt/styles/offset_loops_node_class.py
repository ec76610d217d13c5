class Letter:
    def __init__(self):
        self.after = {}
        self.complete = False


class Solution:
    def word_hunt(self, board, words):
        top = Letter()
        for word in words:
            node = top
            for ch in word:
                if ch not in node.after:
                    node.after[ch] = Letter()
                node = node.after[ch]
            node.complete = True

        self.paths = []
        for r in range(len(board)):
            for c in range(len(board[0])):
                self.follow(board, r, c, top, [])
        return self.paths

    def follow(self, board, r, c, node, path):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])):
            return
        ch = board[r][c]
        if ch not in node.after:
            return
        node = node.after[ch]
        path = path + [(r, c)]
        if node.complete and len(path) >= 3:
            self.paths.append(path)
            node.complete = False
        board[r][c] = None
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                if dr != 0 or dc != 0:
                    self.follow(board, r + dr, c + dc, node, path)
        board[r][c] = ch
