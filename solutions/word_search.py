"""Word Search. The statement is in problems/word_search/README.md.

Judge this file with: nox -s judge -- word_search
"""


class Solution:
    def exist(self, board: list[list[str]], word: str) -> bool:
        raise NotImplementedError
