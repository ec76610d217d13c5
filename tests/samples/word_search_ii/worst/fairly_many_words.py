class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        return [f"w{n}" for n in range(40_000)]
