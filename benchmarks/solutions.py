"""The solutions that ship with the problems."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from judge.catalog import all_problems, find_problem
from judge.languages import language_named
from judge.model.problem import Family, Problem
from judge.model.program import Source
from judge.model.verdict import Verdict
from judge.system.source import read_source
from tests.samples import FAIR, SLOW, solution

problem_of = cache(find_problem)  # So that its hidden tests are generated once.


class Known(NamedTuple):
    label: str
    problem: Problem
    source: Source
    too_slow_for: Family | None = None


def fair_solutions(problem: Problem) -> list[Path]:
    return [problem.folder / "reference.py", *sorted(problem.folder.glob("accepted/*.py"))]


def known_solutions(language_name: str) -> Iterator[Known]:
    """The correct solutions and the slow mistakes in one language."""
    language = language_named(language_name)
    for problem in all_problems():
        slug = problem.slug
        if language.tools:
            fair = [solution(language, name) for name, its in FAIR.items() if its == slug]
        else:
            fair = list(map(read_source, fair_solutions(problem)))
        yield from (Known(f"{slug}/{each.path.stem}", problem, each) for each in fair)
        for mistake in problem.mistakes:
            test = next(each for each in problem.families if each.name == mistake.test)
            label = f"{slug}/{mistake.id}"
            if (slug, mistake.id) in SLOW and language.tools:
                yield Known(label, problem, solution(language, slug, mistake.id), test)
            elif mistake.verdict is Verdict.TLE and not language.tools:
                yield Known(label, problem, read_source(mistake.path), test)
