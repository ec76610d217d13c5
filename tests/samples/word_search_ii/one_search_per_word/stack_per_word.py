def find_words(rows, words):
    h, w = len(rows), len(rows[0])
    flat, out = "".join(rows), []
    for word in words:
        todo = [(p,) for p, ch in enumerate(flat) if ch == word[0]]
        while todo and len(todo[-1]) < len(word):
            path = todo.pop()
            y, x = divmod(path[-1], w)
            for q, inside in (
                (y * w + x - 1, x),
                (y * w + x + 1, x < w - 1),
                (y * w + x - w, y),
                (y * w + x + w, y < h - 1),
            ):
                if inside and flat[q] == word[len(path)] and q not in path:
                    todo.append(path + (q,))
        if todo:
            out.append(word)
    return out
