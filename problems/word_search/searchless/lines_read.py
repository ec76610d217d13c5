"""It reads the rows and the columns, both ways, and turns no corner."""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        lines = map("".join, [*board, *zip(*board, strict=True)])
        return any(word in line or word in line[::-1] for line in lines)
