def find_words(board, words):
    # A node is [children, word]. Every node starts with 26 empty slots.
    blank = [None] * 26
    root = [blank, ""]
    for word in words:
        node = root
        for letter in word:
            slot = ord(letter) - 97
            if node[0][slot] is None:
                node[0][slot] = [blank, ""]
            node = node[0][slot]
        node[1] = word

    height, width = len(board), len(board[0])
    used = [[False] * width for _ in range(height)]
    answer = []

    def visit(y, x, above):
        slot = ord(board[y][x]) - 97
        node = above[0][slot]
        if node is None:
            return
        if node[1]:
            answer.append(node[1])
            node[1] = ""
        used[y][x] = True
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < height and 0 <= nx < width and not used[ny][nx]:
                visit(ny, nx, node)
        used[y][x] = False
        if not any(node[0]):
            above[0][slot] = None

    for y in range(height):
        for x in range(width):
            visit(y, x, root)
    return answer
