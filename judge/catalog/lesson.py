"""Finding the parts of the lesson. Each is in the lesson.py of the problem that it is about."""

from collections.abc import Iterable
from typing import Any

from judge.catalog.files import code_of, load_module
from judge.model.lesson import Figure, Walk
from judge.model.problem import Problem


def figures(problem: Problem) -> Iterable[Figure]:
    compute = _part(problem, "figures")
    return compute(lambda name: load_module(problem.folder / f"{name}.py")) if compute else []


def walk_of(problem: Problem) -> Walk | None:
    describe = _part(problem, "walk")
    return describe(lambda name: code_of(problem.folder / f"{name}.py")) if describe else None


def _part(problem: Problem, name: str) -> Any:
    path = problem.folder / "lesson.py"
    return getattr(load_module(path), name, None) if path.is_file() else None
