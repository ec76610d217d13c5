class Nodo:
    def __init__(self):
        self.hijos = {}
        self.fin = None
class Solution:
    def findWords(self, board, words):
        root = Nodo()
        for w in words:
            n = root
            for ch in w:
                n = n.hijos.setdefault(ch, Nodo())
            n.fin = w
        res = []
        def go(r, c, n):
            ch = board[r][c]
            if ch not in n.hijos: return
            n = n.hijos[ch]
            if n.fin:
                res.append(n.fin)
                n.fin = None
                return
            board[r][c] = '.'
            for a, b in ((r+1,c),(r-1,c),(r,c+1),(r,c-1)):
                if 0 <= a < len(board) and 0 <= b < len(board[0]):
                    go(a, b, n)
            board[r][c] = ch
        for r in range(len(board)):
            for c in range(len(board[0])):
                go(r, c, root)
        return res
if __name__ == "__main__":
    print(Solution().findWords([["a"]], ["a"]))
