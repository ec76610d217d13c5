def word_hunt(board, words):
    todo = {w for w in words if len(w) >= 3 or bug("short_words_counted")}
    stems = {w[:k] for w in todo for k in range(1, len(w) + 1)}
    letter = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
    out, used = [], set()

    def extend(path, text):
        if text not in stems:
            return
        if text in todo:
            out.append(path[::-1] if bug("paths_reversed") else path)
            if not bug("mark_not_cleared"):
                todo.remove(text)
        r, c = path[-1]
        if not bug("cell_reused"):
            used.add((r, c))
        for p in product((r + 1, r, r - 1), (c + 1, c, c - 1)):
            if bug("four_neighbours_only") and p[0] != r and p[1] != c:
                continue
            if p != (r, c) and p in letter and p not in used:
                extend(path + [p], text + letter[p])
        if not bug("cell_not_given_back"):
            used.discard((r, c))

    for p, ch in letter.items():
        extend([p], ch)
    return out
