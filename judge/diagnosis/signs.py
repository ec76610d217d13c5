"""What reading the code says of a mistake, by what the mistake's repair concerns."""

from enum import IntEnum
from functools import cached_property

from judge.diagnosis.repair.edits import backtracking, checks, results, state, statements
from judge.diagnosis.repair.edits.editor import Editor
from judge.diagnosis.syntax.shapes import operator_of
from judge.languages.parsing import text_of
from judge.model.repair import Concern, Cost


class Stance(IntEnum):
    """What one source of evidence says of one mistake."""

    REFUTES = -1
    SILENT = 0
    SUPPORTS = 1
    PROVES = 2


_BEYOND_DOUBT = Concern.EXISTING_CHILD, Concern.SHARED_NODES, Concern.CACHE
"""No correct code looks like these."""
_KINDS_THAT_CAN_BE_PLAIN = (
    *(backtracking.unmarks, checks.existing_children, checks.guards, results.returns),
    *(state.caches, state.shared, statements.removals),
)


class Signs:
    def __init__(self, editor: Editor) -> None:
        self._editor, self._code, self._marks = editor, editor.code, editor.marks

    def stance_on(self, concern: Concern | None) -> Stance:
        if self._code.has_dead_code:
            return Stance.SILENT
        is_all_undone = all(map(self._marks.undoing, self._marks.visits))
        if concern is Concern.CACHE and not self._marks.caches and is_all_undone:
            return Stance.REFUTES
        if concern is Concern.UNMARK and (self._marks.are_copied or self._is_plainly_undone()):
            return Stance.REFUTES
        if concern is Concern.IN_PLACE and self._writes_to_its_input():
            return Stance.REFUTES
        if concern is Concern.MARK and self._code.searches and not self._may_mark():
            return Stance.SUPPORTS
        if concern in self._plain_faults:
            return Stance.PROVES if concern in _BEYOND_DOUBT else Stance.SUPPORTS
        return Stance.SILENT

    @cached_property
    def _plain_faults(self) -> set[Concern]:
        edits = (edit for kind in _KINDS_THAT_CAN_BE_PLAIN for edit in kind(self._editor) if edit)
        return {edit.concern for edit in edits if edit.concern and edit.cost == Cost.PLAIN}

    def _is_plainly_undone(self) -> bool:
        marks = [each for each in self._marks.visits if each.is_on_the_way_in]
        return bool(marks) and all(backtracking.is_plainly_undone(self._editor, m) for m in marks)

    def _writes_to_its_input(self) -> bool:
        """Whether it stores into a grid that it has neither made nor been given a copy of."""
        code, own = self._code, {*map(text_of, self._code.stored), *self._code.given_by_value}
        return any(cell.node in code.stored and cell.grid not in own for cell in code.cells)

    def _may_mark(self) -> bool:
        """A parameter that grows, or a mask of bits, may serve as a mark too."""
        given = (each for call in self._code.searches for each in call.arguments)
        grows = any(operator_of(each) and not self._editor.is_number(each) for each in given)
        is_masked = any(operator_of(each) in ("|", "^", "&") for each in self._code.nodes)
        return grows or is_masked or any(each.is_on_the_way_in for each in self._marks.effects)
