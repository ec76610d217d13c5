"""It reads each row from the left, and turns no corner."""

Cell = tuple[int, int]


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[Cell]]:
        rows, found = list(map("".join, board)), {}
        for word in words:
            for r, row in enumerate(rows):
                if len(word) > 2 and (c := row.find(word)) >= 0:
                    found[word] = [(r, c + step) for step in range(len(word))]
        return list(found.values())
