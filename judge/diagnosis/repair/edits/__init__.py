"""The small edits that could mend a submission. None of them knows a problem or a language."""

from collections.abc import Callable, Collection

from judge.diagnosis.repair.edits import (
    backtracking,
    borrowed_tests,
    borrowed_values,
    calls,
    cell_checks,
    conditions,
    directions,
    loops,
    missing,
    names,
    node_checks,
    operators,
    results,
    state,
    statements,
    sums,
    values,
)
from judge.diagnosis.repair.edits.editor import Edit, Editor, Edits

_MODULES = (
    backtracking,
    state,
    calls,
    loops,
    operators,
    conditions,
    values,
    sums,
    results,
    directions,
    statements,
    names,
    cell_checks,
    node_checks,
    missing,
    borrowed_tests,
    borrowed_values,
)
_KINDS: list[Callable[[Editor], Edits]] = [kind for module in _MODULES for kind in module.KINDS]


def edits_of(editor: Editor, crash_lines: Collection[int] = ()) -> list[Edit]:
    """Likeliest first, each giving a different text. Those near a crash are likelier."""

    def cost(edit: Edit) -> float:
        return edit.cost - any(0 <= line - edit.suspect.line <= 1 for line in crash_lines)

    tree = editor.code.tree
    found = sorted((edit for kind in _KINDS for edit in kind(editor) if edit), key=cost)
    by_text: dict[str, Edit] = {}
    for edit in found:
        by_text.setdefault(tree.replacing(edit.changes), edit)
    by_text.pop(editor.code.text, None)
    return list(by_text.values())
