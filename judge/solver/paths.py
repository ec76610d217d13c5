"""The quick search: grow all the paths that begin a word, one letter at a time.

Its cost is the number of such paths, so it suits the boards that games use.
"""

from functools import lru_cache

from judge.model.boards import Board
from judge.solver.lexicon import END, Lexicon, Node

Found = dict[str, str]
"""Each word, and one path that spells it. A path is a string with chr(cell) for each cell, which
measured quicker to extend and to look in than a tuple, a list or a bit mask."""

_MOST_PATHS = 30_000


def by_paths(board: Board, lexicon: Lexicon) -> Found | None:
    """None if the board has a tile of several letters, or too many paths."""
    if max(map(len, board.tiles)) > 1:
        return None
    steps = [(tile or "a hole", chr(cell)) for cell, tile in enumerate(board.tiles)]
    onward = {
        last: [steps[cell] for cell in around]
        for last, around in _neighbours(len(steps), board.columns)
    }
    root, found = lexicon.root, {}
    paths = [(root[letter], cell, cell) for letter, cell in steps if letter in root]
    while paths:
        if len(paths) > _MOST_PATHS:
            return None
        longer: list[tuple[Node, str, str]] = []
        for node, path, last in paths:
            if END in node:
                ending = node.get(END)  # Another thread may be opening it.
                if word := ending if type(ending) is str else lexicon.open(node):
                    found[word] = path
            for letter, cell in onward[last]:
                if letter in node and cell not in path:
                    longer.append((node[letter], path + cell, cell))
        paths = longer
    return found


@lru_cache(maxsize=8)
def _neighbours(cells: int, columns: int) -> list[tuple[str, list[int]]]:
    def around(row: int, column: int) -> list[int]:
        return [
            r * columns + c
            for r in range(max(row - 1, 0), min(row + 2, cells // columns))
            for c in range(max(column - 1, 0), min(column + 2, columns))
            if (r, c) != (row, column)
        ]

    return [(chr(cell), around(*divmod(cell, columns))) for cell in range(cells)]
