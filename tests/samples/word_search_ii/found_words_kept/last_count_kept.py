def findWords(board, words):
    root, found = {"left": 0}, []
    for word in words:
        node = root
        node["left"] += 1
        for letter in word:
            node = node.setdefault(letter, {"left": 0})
            node["left"] += 1
        node["word"] = word

    def forget(word):
        node = root
        for letter in word:
            node["left"] -= 1
            node = node[letter]

    def visit(r, c, parent):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or not root["left"]:
            return
        letter = board[r][c]
        node = parent.get(letter)
        if not node or not node["left"]:
            return
        if "word" in node:
            found.append(node.pop("word"))
            forget(found[-1])
        board[r][c] = "#"
        for step in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            visit(*step, node)
        board[r][c] = letter

    for r in range(len(board)):
        for c in range(len(board[0])):
            visit(r, c, root)
    return found
