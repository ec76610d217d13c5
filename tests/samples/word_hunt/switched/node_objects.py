class Node:
    def __init__(self):
        self.kids, self.end = defaultdict(Node), False


class Solution:
    def wordHunt(self, board, words):
        root = Node()
        for w in words:
            reduce(lambda n, ch: n.kids[ch], w, root).end = len(w) > (0 if bug("short_words_counted") else 3 if bug("three_letters_too_few") else 2)
        dirs = [(0, -1), (-1, 0), (0, 1), (1, 0)] + [(-1, -1), (-1, 1), (1, 1), (1, -1)] * (not bug("four_neighbours_only"))
        busy = [[False] * len(board[0]) for _ in board]
        res, cur = [], []

        def dfs(i, j, node):
            if i < 0 or j < 0 or i >= len(board) or j >= len(board[0]) or busy[i][j] or board[i][j] not in node.kids:
                return
            node = node.kids[board[i][j]]
            cur.append([i, j])
            if node.end:
                res.append(cur[:])
                node.end = bug("mark_not_cleared")
            busy[i][j] = not bug("cell_reused")
            for a, b in dirs:
                dfs(i + a, j + b, node)
            busy[i][j] = bug("cell_not_given_back")
            cur.pop()

        for j in range(len(board[0])):
            for i in range(len(board)):
                dfs(i, j, root)
        return res
