"""Word Hunt. The statement is in problems/word_hunt/README.md.

Judge this file with: nox -s judge -- word_hunt
"""


class Solution:
    def word_hunt(self, board: list[list[str]], words: list[str]) -> list[list[tuple[int, int]]]:
        raise NotImplementedError
