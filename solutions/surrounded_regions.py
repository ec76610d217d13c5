"""Surrounded Regions. The statement is in problems/surrounded_regions/README.md.

Judge this file with: nox -s judge -- surrounded_regions
"""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        raise NotImplementedError
