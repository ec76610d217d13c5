class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        return ["a" * 30 * 2**20]
