"""Finding the parts of the lesson. Each is the lesson.py of the problem that it is about."""

from collections.abc import Iterable

from judge.catalog import load_module
from judge.model.lesson import Figure
from judge.model.problem import Problem


def figures(problem: Problem) -> Iterable[Figure]:
    path = problem.folder / "lesson.py"
    if not path.is_file():
        return []
    found: Iterable[Figure] = load_module(path).figures(
        lambda name: load_module(problem.folder / f"{name}.py")
    )
    return found
