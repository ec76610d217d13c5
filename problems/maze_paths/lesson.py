"""Maze Paths' figure in the lesson."""

from collections.abc import Iterator

from judge.kit.lesson import Figure, Load


def figures(load: Load) -> Iterator[Figure]:
    maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]
    paths = load("reference").Solution().all_paths(maze, (0, 0), (2, 2))
    yield Figure("3x3 with a wall in the centre, corner to corner:", {"paths": str(len(paths))})
