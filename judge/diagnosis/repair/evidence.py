"""What a repair says about the fault: which part of the search it mends."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.marks import Marks
from judge.diagnosis.repair.shapes import squeezed
from judge.model.repair import Concern

_MARKS = Concern.MARK, Concern.UNMARK


def marks_are_sound(repaired: Code, concerns: set[Concern]) -> bool:
    """Whether every mark that it has is plainly undone, and none of them needed mending."""
    marks = Marks(repaired)
    if marks.are_copied:
        return concerns.isdisjoint(_MARKS)
    is_plain = all(len(repaired.siblings(each.statement)) > 1 for each in marks.visits)
    return is_plain and all(map(marks.undoing, marks.visits)) and concerns.isdisjoint(_MARKS)


def touched_by(edit: Edit, before: Code, after: Code) -> Iterator[Concern]:
    """An edit of any kind touches a mark, if the line that it changes is one."""
    old, new = before.text.split("\n"), after.text.split("\n")
    differences = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    changed = {n for kind, _, _, a, b in differences if kind != "equal" for n in range(a, b)}
    is_a_move = sorted(map(str.strip, old)) == sorted(map(str.strip, new))
    marks = Marks(after)
    for effect in filter(marks.undoing, marks.visits):
        if effect.statement.start_point[0] in changed:
            yield Concern.MARK if effect.is_on_the_way_in and not is_a_move else Concern.UNMARK
    # Of two lines that change places, a diff may show either as the one that moved.
    moved = {effect.statement.start_point[0] + 1 for effect in Marks(before).visits}
    if is_a_move and edit.suspect.line in moved:
        yield Concern.UNMARK
    grids = {
        squeezed(shapes.indexing(each.target)[0])
        for each in after.bindings
        if each.target.type in shapes.INDEXING
    }
    tested = {squeezed(test) for test in _tests(before)}
    for test in _tests(after):
        looks = marks.looked_in.intersection(shapes.words_in(test)) - (
            grids & after.signature.inputs.keys()
        )
        if looks and squeezed(test) not in tested and after.is_in_a_search(test):
            yield Concern.MARK
    for test in _tests(after):
        sides = set(map(squeezed, shapes.parts(test)))
        is_a_bound = shapes.operator_of(test) in shapes.ORDERINGS and sides & {"0", "-1"}
        if is_a_bound and test.start_point[0] in changed:
            yield Concern.LOWER_BOUND


def _tests(code: Code) -> Iterator[Node]:
    for condition in code.conditions:
        yield from (
            shapes.operands(condition)
            if shapes.operator_of(condition) in shapes.LOGICAL
            else [condition]
        )
