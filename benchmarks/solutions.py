"""The solutions that ship with the problems."""

from collections.abc import Sequence
from pathlib import Path

from judge.catalog import all_problems, find_problem
from judge.model.problem import Problem


def chosen_problems(names: Sequence[str]) -> list[Problem]:
    return [find_problem(name) for name in names] or all_problems()


def fair_solutions(problem: Problem) -> list[Path]:
    return [problem.folder / "reference.py", *sorted(problem.folder.glob("accepted/*.py"))]
