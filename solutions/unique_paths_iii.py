"""Unique Paths III. The statement is in problems/unique_paths_iii/README.md.

Judge this file with: nox -s judge -- unique_paths_iii
"""


class Solution:
    def uniquePathsIII(self, grid: list[list[int]]) -> int:
        raise NotImplementedError
