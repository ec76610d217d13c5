"""The oracle: for each word alone, list the paths that spell ever more of it, depth first."""

Cell = tuple[int, int]


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        holders: dict[str, set[Cell]] = {}
        for r, line in enumerate(board):
            for c, letter in enumerate(line):
                holders.setdefault(letter, set()).add((r, c))

        def is_there(word: str) -> bool:
            paths = [[cell] for cell in holders.get(word[0], ())]
            while paths:
                path = paths.pop()
                if len(path) == len(word):
                    return True
                r, c = path[-1]
                touching = {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
                fitting = touching & holders.get(word[len(path)], set())
                paths += [[*path, cell] for cell in fitting if cell not in path]
            return False

        def from_its_rarer_end(word: str) -> str:
            return min(word, word[::-1], key=lambda way: len(holders.get(way[0], ())))

        return [word for word in words if is_there(from_its_rarer_end(word))]
