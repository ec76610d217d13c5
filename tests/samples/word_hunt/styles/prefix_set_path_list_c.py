class Solution:
    def word_hunt(self, board, words):
        wanted = {w for w in words if len(w) >= 3}
        prefixes = set()
        for w in wanted:
            for k in range(1, len(w) + 1):
                prefixes.add(w[:k])

        rows, cols = len(board), len(board[0])
        answer = []

        def grow(path, text):
            if text not in prefixes:
                return
            if text in wanted:
                answer.append(path)
                wanted.remove(text)
            r, c = path[-1]
            for nr in range(max(0, r - 1), min(rows, r + 2)):
                for nc in range(max(0, c - 1), min(cols, c + 2)):
                    if (nr, nc) not in path:
                        grow(path + [(nr, nc)], text + board[nr][nc])

        for i in range(rows):
            for j in range(cols):
                grow([(i, j)], board[i][j])
        return answer
