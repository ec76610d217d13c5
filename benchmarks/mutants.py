"""Judge mutants of correct solutions. One that is accepted must agree with the brute force."""

import ast
import difflib
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import repeat
from typing import Any

from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from cosmic_ray.plugins import get_operator, operator_names

from benchmarks.random_inputs import random_inputs
from benchmarks.solutions import fair_solutions, problem_of
from benchmarks.table import Request, Table, log
from judge.catalog import all_problems
from judge.catalog.solutions import trusted_solver
from judge.judging import judge, submit
from judge.judging.batches import Checker
from judge.judging.worker import open_worker
from judge.model.program import Limit, Source
from judge.model.signature import Case
from judge.model.spelling import case_argument
from judge.model.submission import Options
from judge.model.verdict import Verdict

_FOR_EACH_PROBLEM = 40
_INPUTS, _INPUTS_LIMIT_S = 2_000, 120.0
_DELETABLE = ast.Assign, ast.AugAssign, ast.Delete, ast.Expr, ast.If, ast.Return, ast.Continue
_FATES = "WA", "RE", "CE", "TLE", "MLE", "Equivalent", "Escaped"

Mutation = Callable[[], str]
"""Gives the mutant's code. That takes time, so it is called only for those in the sample."""


def measure(request: Request) -> Table:
    slugs = [problem.slug for problem in all_problems()]
    with ProcessPoolExecutor() as pool:
        counts = sum(pool.map(_fates_in, slugs, repeat(request)), Counter[str]())
    return Table(["Mutants", *_FATES], [[counts.total(), *(counts[each] for each in _FATES)]])


def _fates_in(slug: str, request: Request) -> Counter[str]:
    mutations = []
    for path in fair_solutions(problem_of(slug)):
        code = path.read_text(encoding="utf-8")
        mutations += [(path, each) for each in [*_by_cosmic_ray(code), *_deletions(code)]]
    chosen = request.sample(mutations, _FOR_EACH_PROBLEM)
    mutants = dict.fromkeys(Source(path, mutate()) for path, mutate in chosen)
    return Counter(_fate(slug, mutant) for mutant in mutants)


def _by_cosmic_ray(code: str) -> Iterator[Mutation]:
    nodes = list(ast_nodes(get_ast(code)))
    for kind in map(get_operator, sorted(operator_names())):
        if not kind.arguments():  # The others must be told which variables to change.
            operator = kind()
            places = [place for node in nodes for place in operator.mutation_positions(node)]
            for occurrence in range(len(places)):
                yield partial(mutate_code, code, operator, occurrence)


def _deletions(code: str) -> Iterator[Mutation]:
    """A forgotten line is the commonest slip in backtracking, and Cosmic Ray has no such change."""
    for node in ast.walk(ast.parse(code)):
        is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        if isinstance(node, _DELETABLE) and not is_docstring:
            yield partial(_without, code, node)


def _without(code: str, statement: ast.stmt) -> str:
    lines, nothing = code.split("\n"), " " * statement.col_offset + "pass"
    return "\n".join([*lines[: statement.lineno - 1], nothing, *lines[statement.end_lineno :]])


@cache
def _inputs_and_answers(slug: str) -> tuple[list[Case], list[Any]]:
    problem = problem_of(slug)
    cases = random_inputs(problem, _INPUTS)
    return cases, list(trusted_solver(problem.folder / "brute.py", problem.signature)(cases))


def _fate(slug: str, mutant: Source) -> str:
    problem = problem_of(slug)
    verdict = judge(problem, mutant, Options(score=False)).verdict
    if verdict is not Verdict.AC:
        return verdict.name
    cases, answers = _inputs_and_answers(slug)
    with open_worker(submit(problem, mutant, Options())) as worker:
        run = worker.run(cases, Limit(_INPUTS_LIMIT_S))
    failure = next(filter(None, Checker(worker, problem).failures_in(cases, run, answers)), None)
    if failure is None:
        return "Equivalent"
    shown = failure.case and case_argument(problem.signature, failure.case)
    change = difflib.unified_diff(mutant.path.read_text().split("\n"), mutant.text.split("\n"), n=0)
    log(f"A mutant of {mutant.path} is {failure.verdict.name} on {shown}:", *list(change)[3:])
    return "Escaped"
