def word_hunt(board, words):
    words = sorted(w for w in words if bug("short_words_counted") or len(w) > 2)
    h, w = len(board), len(board[0])
    paths, done, spent = [], set(), set()
    stack = [([(r, c)], board[r][c]) for r in range(h) for c in range(w)]
    while stack:
        path, text = stack.pop()
        at = bisect_left(words, text)
        if at == len(words) or not words[at].startswith(text) or path[-1] in spent:
            continue
        if bug("cell_not_given_back"):
            spent.add(path[-1])
        if words[at] == text and (bug("mark_not_cleared") or text not in done):
            done.add(text)
            paths.append(path)
            if bug("stops_at_a_word"):
                continue
        r, c = path[-1]
        for y in range(max(r - 1, 0), min(r + 2, h)):
            for x in range(max(c - 1, 0), min(c + 2, w)):
                barred = path[-1:] if bug("cell_reused") else path
                if (y, x) not in barred and (y == r or x == c or not bug("four_neighbours_only")):
                    stack.append((path + [(y, x)], text + board[y][x]))
    return paths
