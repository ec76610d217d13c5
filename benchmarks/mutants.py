"""Judge mutants of every correct solution. One that is accepted must agree with the brute force.

nox -s mutants [-- PROBLEM...]
"""

import ast
import difflib
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import count, repeat
from typing import Any

from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names
from rich.console import Console
from rich.progress import track

from benchmarks.samples import sample
from benchmarks.solutions import chosen_problems, fair_solutions
from judge.catalog import find_problem
from judge.catalog.solutions import trusted_solver
from judge.judging import judge, submit
from judge.judging.batches import Checker
from judge.judging.worker import open_worker
from judge.model.problem import Problem
from judge.model.program import Limit, Source
from judge.model.signature import Case
from judge.model.spelling import case_argument
from judge.model.submission import Options
from judge.model.verdict import Verdict

SAMPLE_SIZE = 10_000
_SAMPLE_LIMIT_S = 120.0
_DELETABLE = ast.Assign, ast.AugAssign, ast.Delete, ast.Expr, ast.If, ast.Return, ast.Continue
_COLUMNS = "WA", "RE", "CE", "TLE", "MLE", "equivalent", "escaped"


def mutants(code: str) -> list[str]:
    """Each differs from the code by one change. No two are alike."""
    found = dict.fromkeys([*_by_cosmic_ray(code), *_without_a_statement(code)])
    return [mutant for mutant in found if mutant != code]


def _by_cosmic_ray(code: str) -> Iterator[str]:
    for operator in map(get_operator, operator_names()):
        if not operator.arguments():  # The others must be told which variables to change.
            for occurrence in count():
                mutant = mutate_code(code, operator(), occurrence)
                if mutant is None:
                    break
                yield mutant


def _without_a_statement(code: str) -> Iterator[str]:
    """A forgotten line is the commonest slip in backtracking, and Cosmic Ray has no such change."""
    lines = code.split("\n")
    for node in ast.walk(ast.parse(code)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, _DELETABLE) and not is_docstring:
            nothing = " " * node.col_offset + "pass"
            yield "\n".join([*lines[: node.lineno - 1], nothing, *lines[node.end_lineno :]])


@cache
def _problem_and_sample(slug: str) -> tuple[Problem, list[Case], list[Any]]:
    problem = find_problem(slug)
    cases = sample(problem, SAMPLE_SIZE)
    return (
        problem,
        cases,
        list(trusted_solver(problem.folder / "brute.py", problem.signature)(cases)),
    )


def fate(slug: str, mutant: Source) -> tuple[str, str]:
    """One of _COLUMNS and, for a mutant that escaped, the evidence."""
    problem, cases, answers = _problem_and_sample(slug)
    verdict = judge(problem, mutant, Options(score=False)).verdict
    if verdict is not Verdict.AC:
        return verdict.name, ""
    with open_worker(submit(problem, mutant, Options())) as worker:
        run = worker.run(cases, Limit(_SAMPLE_LIMIT_S))
    checker = Checker(worker, problem)
    failure = next(filter(None, checker.failures_in(cases, run, answers)), None)
    if failure is None:
        return "equivalent", ""
    change = difflib.unified_diff(mutant.path.read_text().split("\n"), mutant.text.split("\n"), n=0)
    shown = failure.case and case_argument(problem.signature, failure.case)
    return "escaped", "\n".join(
        [f"{mutant.path.name} is {failure.verdict.name} on {shown}", *list(change)[3:]]
    )


def main(names: list[str]) -> int:
    print(f"| Problem | Mutants | {' | '.join(_COLUMNS)} |\n|{' --- |' * (len(_COLUMNS) + 2)}")
    escapes: list[str] = []
    console = Console(stderr=True)
    for problem in chosen_problems(names):
        sources = [
            Source(path, mutant)
            for path in fair_solutions(problem)
            for mutant in mutants(path.read_text())
        ]
        with ProcessPoolExecutor() as pool:
            judged = pool.map(fate, repeat(problem.slug), sources)
            quiet = not console.is_terminal
            fates = list(
                track(
                    judged,
                    problem.slug,
                    len(sources),
                    console=console,
                    transient=True,
                    disable=quiet,
                )
            )
        counts = Counter(name for name, _ in fates)
        cells = " | ".join(str(counts[name]) for name in _COLUMNS)
        print(f"| {problem.slug} | {len(sources)} | {cells} |", flush=True)
        escapes += [evidence for _, evidence in fates if evidence]
    print(*escapes, sep="\n\n")
    return 1 if escapes else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
