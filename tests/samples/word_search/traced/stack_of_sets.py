def exist(rows, word):
    todo = [(r, c, {(r, c)}) for r, row in enumerate(rows) for c, ch in enumerate(row) if ch == word[0]]
    while todo:
        r, c, used = todo.pop()
        if len(used) == len(word):
            return True
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < len(rows) and 0 <= b < len(rows[0]) and (a, b) not in used:
                if rows[a][b] == word[len(used)]:
                    todo.append((a, b, used | {(a, b)}))
    return False
