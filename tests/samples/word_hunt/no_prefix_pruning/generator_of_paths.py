def word_hunt(board, words):
    spots = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    touching = {a: [b for b in spots if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1] for a in spots}

    def walks(path, text):
        yield text, path
        for r, c in touching[path[-1]]:
            if (r, c) not in path:
                yield from walks([*path, (r, c)], text + board[r][c])

    known = frozenset(words)
    hits = {t: p for r, c in spots for t, p in walks([(r, c)], board[r][c]) if len(t) >= 3 and t in known}
    return [*hits.values()]
