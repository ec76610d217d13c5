class TrieNode:
    children = {}
    word = None


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for char in word:
                if char not in node.children:
                    node.children[char] = TrieNode()
                node = node.children[char]
            node.word = word

        rows, cols = len(board), len(board[0])
        result = []

        def dfs(r, c, parent):
            if r < 0 or c < 0 or r >= rows or c >= cols:
                return
            char = board[r][c]
            if char not in parent.children:
                return
            node = parent.children[char]
            if node.word:
                result.append(node.word)
                node.word = None
            board[r][c] = "#"
            dfs(r + 1, c, node)
            dfs(r - 1, c, node)
            dfs(r, c + 1, node)
            dfs(r, c - 1, node)
            board[r][c] = char
            if not node.children:
                del parent.children[char]

        for r in range(rows):
            for c in range(cols):
                dfs(r, c, root)
        return result
