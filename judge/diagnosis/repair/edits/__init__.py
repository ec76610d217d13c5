"""The small edits that could mend a submission. None of them knows a problem or a language."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from judge.diagnosis.repair.edits import (
    backtracking,
    calls,
    checks,
    conditions,
    directions,
    missing_statements,
    operators,
    results,
    rewrites,
    state,
    statements,
    values,
)
from judge.diagnosis.repair.edits.editor import Edit, Editor, Edits
from judge.model.repair import Cost

_MODULES = (
    *(backtracking, state, calls, operators, conditions, rewrites, directions, values),
    *(results, statements, checks, missing_statements),
)
KINDS: list[Callable[[Editor], Edits]] = [kind for module in _MODULES for kind in module.KINDS]
_MOST_PLACES = 8


def edits_of(editor: Editor) -> list[Edit]:
    """Likeliest first, each giving a different text."""
    made = [each._replace(kind=kind.__name__) for kind in KINDS for each in kind(editor) if each]
    by_text: dict[str, Edit] = {}
    for edit in sorted([*made, *_everywhere(made)], key=lambda each: each.cost):
        by_text.setdefault(editor.code.tree.replacing(edit.changes), edit)
    by_text.pop(editor.code.text, None)
    return list(by_text.values())


def _everywhere(edits: Sequence[Edit]) -> Iterator[Edit]:
    """A slip is often made twice: the same edit at each place in a line, and in the whole file."""
    groups = defaultdict[tuple[str, int], list[Edit]](list)
    for edit in edits:
        if edit.family:
            groups[edit.family, edit.line].append(edit)
        if edit.family and edit.cost <= Cost.POSSIBLE:
            groups[edit.family, 0].append(edit)
    for first, *others in groups.values():
        changes = sorted({change for each in (first, *others) for change in each.changes})
        is_apart = all(one[1] <= other[0] for one, other in pairwise(changes))
        if 0 < len(others) < _MOST_PLACES and is_apart:
            cost = max(each.cost for each in (first, *others))
            also = sorted({each.line for each in others} - {first.line})
            yield first._replace(changes=changes, cost=cost + 1 if also else cost, also=also)
