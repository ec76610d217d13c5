"""Word Search II. The statement is in problems/word_search_ii/README.md.

Judge this file with: nox -s judge -- word_search_ii
"""


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        raise NotImplementedError
