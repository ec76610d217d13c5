class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        return sum(range(3_000_000)) < 0
