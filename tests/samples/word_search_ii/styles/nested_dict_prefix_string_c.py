class Solution:
    def findWords(self, board, words):
        trie = {}
        for word in words:
            t = trie
            for letter in word:
                t = t.setdefault(letter, {})
            t["$"] = True

        m, n = len(board), len(board[0])
        visited = set()
        ans = []

        def search(i, j, t, prefix):
            if not (0 <= i < m and 0 <= j < n) or (i, j) in visited:
                return
            ch = board[i][j]
            if ch not in t:
                return
            child = t[ch]
            prefix += ch
            if child.pop("$", False):
                ans.append(prefix)
            visited.add((i, j))
            search(i + 1, j, child, prefix)
            search(i - 1, j, child, prefix)
            search(i, j + 1, child, prefix)
            search(i, j - 1, child, prefix)
            visited.discard((i, j))
            if len(child) == 0:
                t.pop(ch)

        for i in range(m):
            for j in range(n):
                search(i, j, trie, "")
        return ans
