class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        return [f"word{n}" for n in range(300_000)]
