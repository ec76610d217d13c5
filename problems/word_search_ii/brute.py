"""The oracle: for each word alone, list the paths that spell ever more of it, depth first."""

Cell = tuple[int, int]


def touching(r: int, c: int) -> set[Cell]:
    return {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        holders: dict[str, set[Cell]] = {}
        for r, line in enumerate(board):
            for c, letter in enumerate(line):
                holders.setdefault(letter, set()).add((r, c))

        def can_be_walked(word: str) -> bool:
            """Even with cells used twice. It spares the speed tests minutes of search."""
            ends = holders.get(word[0], set())
            for letter in word[1:]:
                ends = {cell for cell in holders.get(letter, ()) if touching(*cell) & ends}
            return bool(ends)

        def is_there(word: str) -> bool:
            paths = [[cell] for cell in holders.get(word[0], ())]
            while paths:
                path = paths.pop()
                if len(path) == len(word):
                    return True
                fitting = touching(*path[-1]) & holders.get(word[len(path)], set())
                paths += [[*path, cell] for cell in fitting if cell not in path]
            return False

        return [word for word in words if can_be_walked(word) and is_there(word)]
