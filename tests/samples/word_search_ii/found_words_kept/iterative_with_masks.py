def findWords(board, words):
    trie, out, n = {}, [], len(board[0])
    for w in words:
        node = trie
        for ch in w:
            node = node.setdefault(ch, {})
        node[0] = w
    todo = [(i, j, trie, 0) for i in range(len(board)) for j in range(n)]
    while todo:
        i, j, node, mask = todo.pop()
        if (
            0 <= i < len(board)
            and 0 <= j < n
            and not mask >> (i * n + j) & 1
            and board[i][j] in node
        ):
            node = node[board[i][j]]
            if 0 in node:
                out.append(node.pop(0))
            mask |= 1 << (i * n + j)
            todo += [
                (i, j + 1, node, mask),
                (i, j - 1, node, mask),
                (i + 1, j, node, mask),
                (i - 1, j, node, mask),
            ]
    return out
