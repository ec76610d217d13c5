"""A proved repair: a small edit of the submission that passes every correctness test."""

import ast
from collections.abc import Callable, Sequence
from threading import Event, Timer

from judge.catalog.files import read_text
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits import backtracking, state
from judge.diagnosis.repair.edits.editor import Constants, Editor
from judge.diagnosis.repair.search import Search
from judge.model.problem import Problem
from judge.model.repair import Concern, Repair
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Submission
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
    code = _code_of(result.submission)
    if not code:
        return None
    problem, ending = result.problem, code.text[len(result.source.text) :]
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


def apparent_concerns(submission: Submission) -> set[Concern]:
    """What is plainly amiss: a mark that nothing undoes, or nodes that share their children."""
    code = _code_of(submission)
    editor = code and Editor(code, Constants())
    kinds = backtracking.unmarks, state.class_attributes, state.defaults, state.statics
    edits = (edit for kind in kinds if editor for edit in kind(editor))
    found = {edit.concern for edit in edits if edit and edit.concern and edit.cost <= 1}
    return found - {Concern.UNMARK} if editor and editor.marks.are_copied else found


def plainly_unmarks(submission: Submission) -> bool:
    """Whether each mark is undone in the same block, on every way out, or needs no undoing."""
    code = _code_of(submission)
    editor = code and Editor(code, Constants())
    if editor and editor.marks.are_copied:
        return True
    marks = [each for each in editor.marks.visits if each.is_on_the_way_in] if editor else []
    return bool(editor and marks and all(backtracking.is_plainly_undone(editor, m) for m in marks))


def _code_of(submission: Submission) -> Code | None:
    problem, (_, text, _), language, _ = submission
    if len(text) > MOST_BYTES:
        return None
    code = Code(text.removesuffix("\n") + "\n", language, problem.signature)
    return code if len(code.nodes) <= MOST_NODES else None


def _constants(problem: Problem) -> Constants:
    tree = ast.parse(read_text(problem.folder / "reference.py"))
    values = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
    numbers = [each for each in values if type(each) is int]
    letters = [
        each for each in values if isinstance(each, str) and len(each) == 1 and each.isalnum()
    ]
    return Constants(list(dict.fromkeys([0, 1, -1, *numbers])), list(dict.fromkeys(letters)))
