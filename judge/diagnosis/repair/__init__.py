"""A proved repair: a small edit of the submission that passes every correctness test."""

import ast
from collections.abc import Callable, Sequence
from threading import Event, Timer

from judge.catalog.files import read_text
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits.editor import Constants
from judge.diagnosis.repair.search import Search
from judge.model.problem import Problem
from judge.model.repair import Repair
from judge.model.result import Result
from judge.model.signature import Case
from judge.system.process.cancelling import cancelled_by

MOST_BYTES, MOST_NODES = 200_000, 5_000
"""Larger files are not searched. The second counts syntax, without comments and demos."""


def find_repair(
    result: Result,
    failing: Sequence[Case],
    passing: Sequence[Case],
    allowance_s: float,
    progress: Callable[[str], None],
) -> Repair | None:
    """`failing` and `passing` are small inputs on which the submission has been tried."""
    problem, source, language, _ = result.submission
    if len(source.text) > MOST_BYTES:
        return None
    ending = "" if source.text.endswith("\n") else "\n"
    code = Code(source.text + ending, language, problem.signature)
    if len(code.nodes) > MOST_NODES:
        return None
    search, is_over = Search(result, _constants(problem), allowance_s, progress), Event()
    timer = Timer(allowance_s, is_over.set)
    timer.daemon = True
    timer.start()
    try:
        with cancelled_by(is_over):
            search.run(code, failing, passing, is_over.set)
    finally:
        timer.cancel()
    return search.found and search.found._replace(text=search.found.text.removesuffix(ending))


def _constants(problem: Problem) -> Constants:
    tree = ast.parse(read_text(problem.folder / "reference.py"))
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    numbers = [each for each in values if type(each) is int]
    letters = [
        each for each in values if isinstance(each, str) and len(each) == 1 and each.isalnum()
    ]
    return Constants(list(dict.fromkeys([0, 1, -1, *numbers])), list(dict.fromkeys(letters)))
