"""Which edits are tried on a text, and in what order."""

import ast
from collections.abc import Collection
from functools import lru_cache

from judge.catalog.files import read_text
from judge.catalog.hidden_tests import hidden_test
from judge.diagnosis.repair.edits import edits_of
from judge.diagnosis.repair.edits.editor import Constants, Edit, Editor
from judge.diagnosis.syntax.code import Code
from judge.model.problem import Problem
from judge.model.repair import Concern, Cost
from judge.model.submission import DEFAULT_SEED

_MOST_OF_THE_EXAMPLES = 4


def editor_for(code: Code, problem: Problem) -> Editor:
    return Editor(code, _constants(problem))


def candidates(
    editor: Editor, concern: Concern | None = None, crash_lines: Collection[int] = ()
) -> list[Edit]:
    """An edit is likelier if it mends the mistake that has been named, or is where it crashes."""

    def with_the_evidence(edit: Edit) -> Edit:
        cost = edit.cost
        if edit.line in crash_lines and cost > Cost.LIKELY:
            cost -= 1
        if concern and edit.concern is concern and cost > Cost.LIKELY:
            cost -= 1
        return edit._replace(cost=cost)

    found = (each for each in edits_of(editor) if each.cost <= Cost.REMOTE)
    return sorted(map(with_the_evidence, found), key=lambda each: each.cost)


@lru_cache(maxsize=16)
def _constants(problem: Problem) -> Constants:
    values = _of_the_examples(problem) if problem.handout else _of_the_reference(problem)
    numbers = [each for each in values if type(each) is int]
    letters = [each for each in values if type(each) is str and len(each) == 1 and each.isalnum()]
    return Constants(list(dict.fromkeys([0, 1, -1, *numbers])), list(dict.fromkeys(letters)))


def _of_the_reference(problem: Problem) -> list[object]:
    tree = ast.parse(read_text(problem.folder / "reference.py"))
    return [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]


def _of_the_examples(problem: Problem) -> list[object]:
    """What their cells hold, if that is a few values with meanings, such as a wall."""
    cases = hidden_test(problem, problem.families[0], DEFAULT_SEED).cases
    cells = {cell for case in cases for name in problem.grids for row in case[name] for cell in row}
    return sorted(cells, key=str) if len(cells) <= _MOST_OF_THE_EXAMPLES else []
