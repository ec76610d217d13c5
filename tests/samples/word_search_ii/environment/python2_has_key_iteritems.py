# Python 2: xrange, has_key and iteritems.
class Solution(object):
    def findWords(self, board, words):
        root, found = {}, []
        for w in words:
            n = root
            for ch in w: n = n.setdefault(ch, {})
            n["$"] = w
        at = dict(((r, c), board[r][c]) for r in xrange(len(board)) for c in xrange(len(board[0])))
        used = set()
        def go(p, up):
            n = up[at[p]]
            if n.has_key("$"): found.append(n.pop("$"))
            used.add(p)
            r, c = p
            for q in ((r+1, c), (r-1, c), (r, c+1), (r, c-1)):
                if n.has_key(at.get(q)) and q not in used: go(q, n)
            used.remove(p)
            if not n: del up[at[p]]
        for p, ch in at.iteritems():
            if root.has_key(ch): go(p, root)
        return found
