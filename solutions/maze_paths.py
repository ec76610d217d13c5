"""Maze Paths. The statement is in problems/maze_paths/README.md.

Judge this file with: nox -s judge -- maze_paths
"""


class Solution:
    def all_paths(self, maze: list[list[int]], start: tuple[int, int], goal: tuple[int, int]) -> list[list[tuple[int, int]]]:
        raise NotImplementedError
