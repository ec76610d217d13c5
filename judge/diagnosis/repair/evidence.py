"""What a repair says about the fault: which part of the search it mends."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import Code
from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.marks import Marks
from judge.model.repair import Concern


def concerns_of(edit: Edit, before: Code, after: Code) -> set[Concern]:
    """An edit of any kind concerns a mark, if the line that it changes is one."""
    return {edit.concern} if edit.concern else set(_by_role(before, after))


def _by_role(before: Code, after: Code) -> Iterator[Concern]:
    old, new = before.text.split("\n"), after.text.split("\n")
    differences = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    changed = {n for kind, _, _, a, b in differences if kind != "equal" for n in range(a, b)}
    is_a_move = sorted(map(str.strip, old)) == sorted(map(str.strip, new))
    marks = Marks(after)
    for effect in filter(marks.is_about_visits, marks.effects):
        if effect.statement.start_point[0] in changed and marks.undoing(effect):
            yield Concern.MARK if effect.is_on_the_way_in and not is_a_move else Concern.UNMARK
    visited = {each.subject for each in marks.effects if marks.is_about_visits(each)}
    for condition in after.conditions:
        if condition.start_point[0] in changed and visited & marks.looked_in & set(
            shapes.words_in(condition)
        ):
            yield Concern.MARK
