def word_hunt(board, words):
    wanted, longest, found = {w for w in words if len(w) > 2}, max(map(len, words)), {}

    def go(path, text):
        if text in wanted:
            found[text] = path
        if len(text) < longest:
            r, c = path[-1]
            for y in range(max(r - 1, 0), min(r + 2, len(board))):
                for x in range(max(c - 1, 0), min(c + 2, len(board[0]))):
                    if (y, x) not in path:
                        go(path + [(y, x)], text + board[y][x])

    for r, row in enumerate(board):
        for c, letter in enumerate(row):
            go([(r, c)], letter)
    return list(found.values())
