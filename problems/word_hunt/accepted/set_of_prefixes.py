"""No trie: a second set holds every beginning of a word, and prunes just as well."""

from itertools import product

Cell = tuple[int, int]


def word_hunt(board: list[list[str]], words: list[str]) -> list[list[Cell]]:
    letter = {(r, c): each for r, row in enumerate(board) for c, each in enumerate(row)}
    wanted = {word for word in words if len(word) > 2}
    prefixes = {word[:end] for word in wanted for end in range(1, len(word))}
    found: dict[str, list[Cell]] = {}
    stack = [([cell], letter[cell]) for cell in letter]
    while stack:
        path, text = stack.pop()
        if text in wanted:
            found[text] = path
        if text in prefixes:
            r, c = path[-1]
            for cell in product((r - 1, r, r + 1), (c - 1, c, c + 1)):
                if cell in letter and cell not in path:
                    stack.append(([*path, cell], text + letter[cell]))
    return list(found.values())
