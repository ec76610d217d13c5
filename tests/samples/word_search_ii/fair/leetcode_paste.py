class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        grow = lambda: defaultdict(grow)
        top, out = grow(), set()
        for w in words:
            functools.reduce(getitem, w, top)["end"] = w

        def go(i, j, up):
            ch = board[i][j]
            here = up[ch]
            if "end" in here:
                out.add(here.pop("end"))
            board[i][j] = None
            for a, b in pairwise((-1, 0, 1, 0, -1)):
                if len(board) > i + a >= 0 <= j + b < len(board[0]) and board[i + a][j + b] in here:
                    go(i + a, j + b, here)
            board[i][j] = ch
            if len(here) == 0:
                up.pop(ch)

        for i, j in product(range(len(board)), range(len(board[0]))):
            if board[i][j] in top:
                go(i, j, top)
        return out
