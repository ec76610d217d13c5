def exist(board, word, path=set()):
    def dfs(i, j, k):
        if k == len(word):
            return True
        if not (0 <= i < len(board) and 0 <= j < len(board[0])) or (i, j) in path or board[i][j] != word[k]:
            return False
        path.add((i, j))
        if dfs(i + 1, j, k + 1) or dfs(i - 1, j, k + 1) or dfs(i, j + 1, k + 1) or dfs(i, j - 1, k + 1):
            return True
        path.remove((i, j))
        return False

    return any(dfs(i, j, 0) for i in range(len(board)) for j in range(len(board[0])))
