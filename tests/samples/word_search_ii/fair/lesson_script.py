def find_words(rows, words):
    grid = [list(row) for row in rows]
    trie, met = {}, []
    for word in words:
        at = trie
        for letter in word:
            at = at.setdefault(letter, {})
        at[""] = word

    def walk(y, x, above):
        if y < 0 or x < 0 or y >= len(rows) or x >= len(rows[0]) or grid[y][x] not in above:
            return
        letter, grid[y][x] = grid[y][x], "*"
        at = above[letter]
        if "" in at:
            met.append(at.pop(""))
        walk(y + 1, x, at), walk(y - 1, x, at), walk(y, x + 1, at), walk(y, x - 1, at)
        grid[y][x] = letter
        if not at:
            del above[letter]

    for y, row in enumerate(rows):
        for x in range(len(row.strip())):
            walk(y, x, trie)
    return tuple(met)


print(find_words(["cats", "orea", "dent"], ["cat", "core", "seat"]))
