"""Path with Maximum Gold. The statement is in problems/path_with_maximum_gold/README.md.

Judge this file with: nox -s judge -- path_with_maximum_gold
"""


class Solution:
    def getMaximumGold(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
