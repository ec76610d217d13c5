class Solution:
    def word_hunt(self, board, words):
        w, flat = len(board[0]), sum(board, [])
        near = [[j for j in range(len(flat)) if abs(i // w - j // w) < 2 and abs(i % w - j % w) < 2] for i in range(len(flat))]
        left, out = set(words), []
        stack = [((i,), 1 << i, ch) for i, ch in enumerate(flat)]
        while stack:
            path, mask, text = stack.pop()
            if len(text) > 2 and text in left:
                left.discard(text)
                out.append([divmod(i, w) for i in path])
            stack += [(path + (j,), mask | 1 << j, text + flat[j]) for j in near[path[-1]] if not mask >> j & 1]
        return out
