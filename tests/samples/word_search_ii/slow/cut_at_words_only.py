# Removes a leaf when its word is found, but never the bare nodes that this leaves above it.
def findWords(board, words):
    root, found = {}, []
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[""] = word

    def visit(r, c, parent):
        if not (0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] in parent):
            return
        letter, node = board[r][c], parent[board[r][c]]
        if "" in node:
            found.append(node.pop(""))
            if not node:
                del parent[letter]
        board[r][c] = "#"
        for step in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            visit(*step, node)
        board[r][c] = letter

    for r in range(len(board)):
        for c in range(len(board[0])):
            visit(r, c, root)
    return found
