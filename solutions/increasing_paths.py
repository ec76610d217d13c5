"""Increasing Paths. The statement is in problems/increasing_paths/README.md.

Judge this file with: nox -s judge -- increasing_paths
"""


class Solution:
    def countPaths(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
