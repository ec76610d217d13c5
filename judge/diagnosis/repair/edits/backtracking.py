"""A mark that is never undone, an undoing of a mark that was never made, and neither."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import filled
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.marks import Effect, taking
from judge.diagnosis.repair.shapes import contains, operator_of, parts, squeezed
from judge.diagnosis.repair.writing import Change
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern

_OPPOSITE_SIGNS = {
    "+=": "-=",
    "-=": "+=",
    "++": "--",
    "--": "++",
    "^=": "^=",
    "|=": "^=",
    "*=": "*=",
}
_SAVED = "before"


def unmarks(editor: Editor) -> Edits:
    for effect in editor.marks.effects:
        if not effect.is_on_the_way_in:
            continue
        mark, is_a_mark = effect.statement, editor.marks.is_about_visits(effect)
        concern = Concern.UNMARK if is_a_mark else None
        undone = [editor.write.alone(each.statement) for each in editor.marks.undoing(effect)]
        changes = "marks the cell" if is_a_mark else f"changes `{effect.subject}`"
        undoes = "unmarks it" if is_a_mark else "changes it back"
        complaint = f"{changes}, and nothing {undoes}"
        cost = 3 if undone else 0 if is_a_mark else 1
        for saving, undoing in () if undone else _inverses(editor, effect):
            for way in _ways_out(editor, mark, undoing):
                yield edit(mark, complaint, cost + len(saving) / 2, *saving, *way, concern=concern)
        for wrong in editor.marks.undoing(effect)[-1:]:
            for saving, undoing in _inverses(editor, effect):
                change = None if saving else editor.write.instead(wrong.statement, undoing)
                yield edit(
                    wrong.statement,
                    f"does not undo what line {mark.start_point[0] + 1} did",
                    1.4,
                    change,
                )
        for undoing in undone[-1:]:
            exits = _early_exits(editor, mark)
            for chosen in [*([each] for each in exits), *[exits] * (len(exits) > 1)]:
                line = chosen[0].start_point[0] + 1
                complaint = f"{changes}, and line {line} leaves before anything {undoes}"
                ways = (editor.write.before(each, undoing) for each in chosen)
                yield edit(mark, complaint, 2.3, *ways, concern=concern)


def is_plainly_undone(editor: Editor, mark: Effect) -> bool:
    inverses = {"".join(text.split()) for saving, text in _inverses(editor, mark) if not saving}
    siblings = editor.code.siblings(mark.statement)
    undoings = (each.statement for each in editor.marks.undoing(mark) if each.statement in siblings)
    is_undone = any(squeezed(each) in inverses - {squeezed(mark.statement)} for each in undoings)
    return is_undone and not _early_exits(editor, mark.statement)


def _inverses(editor: Editor, effect: Effect) -> Iterator[tuple[list[Change], str]]:
    """Each statement that might undo it, with what must be saved beforehand for that."""
    write, statement, target = editor.write, effect.statement, effect.target
    for text in _by_pattern(editor, statement):
        yield [], write.ended(text)
    if not target:
        if taken := taking(statement):
            kept = text_of(parts(shapes.expression_of(statement))[0])
            yield [], f"{taken.receiver}[{text_of(taken.arguments[0])}] = {kept}"
        return
    node, name = shapes.expression_of(statement), text_of(target)
    sign = next((n for n in node.children if n.type in _OPPOSITE_SIGNS), None)
    if sign:
        yield [], write.alone(statement).replace(sign.type, _OPPOSITE_SIGNS[sign.type], 1)
        if sign.type == "+=" and not editor.dialect.has_braces:
            yield [], f"{name} = {name}[:-1]"
    elif target.type in shapes.INDEXING:
        for value in _earlier_values(editor, statement, target):
            yield [], write.ended(f"{name} = {value}")
        saving = write.before(statement, write.ended(editor.dialect.declare.format(_SAVED, name)))
        yield [saving], write.ended(f"{name} = {_SAVED}")


def _by_pattern(editor: Editor, statement: Node) -> Iterator[str]:
    for pattern, other in (way for pair in editor.dialect.inverses for way in (pair, pair[::-1])):
        for first, _, match in editor.code.find(pattern):
            if first.start_byte == statement.start_byte and (text := filled(other, match)):
                yield text


def _earlier_values(editor: Editor, statement: Node, target: Node) -> Iterator[str]:
    code, dialect, name = editor.code, editor.dialect, squeezed(target)
    function = shapes.function_of(statement) or statement
    stored = next(text_of(b.value) for b in code.bindings if b.target == target)
    if stored in (dialect.true, dialect.false):
        yield dialect.false if stored == dialect.true else dialect.true
        return
    for binding in code.bindings:
        if squeezed(binding.value) == name and contains(function, binding.node):
            yield text_of(binding.target)
    for node in walk(function):
        if operator_of(node) in ("==", "!=", "===", "!==") and name in map(squeezed, parts(node)):
            yield from (text_of(part) for part in parts(node) if squeezed(part) != name)
    yield from (stored,) if name in "".join(stored.split()) else ("0", "1")


def _searching_siblings(editor: Editor, statement: Node) -> list[Node]:
    """The statements that make recursive calls, in its block or else in one around it."""
    holder: Node | None = statement
    while holder and shapes.function_of(holder) == shapes.function_of(statement):
        if found := [
            each for each in editor.code.siblings(holder) if editor.code.searches_in(each)
        ]:
            return found
        holder = holder.parent and editor.code.statement_of(holder.parent)
    return []


def _ways_out(editor: Editor, mark: Node, undoing: str) -> Iterator[list[Change]]:
    """The changes that put a statement after the recursive calls."""
    write = editor.write
    for last in _searching_siblings(editor, mark)[-1:]:
        if value := shapes.returned(last):
            kept = write.ended(editor.dialect.declare.format("outcome", text_of(value)))
            way = [write.instead(last, "\n".join([kept, undoing, write.ended("return outcome")]))]
        else:
            way = [write.after(last, undoing)]
        yield way
        if exits := [each for each in _early_exits(editor, mark) if each != last]:
            yield [*way, *(write.before(each, undoing) for each in exits)]


def _early_exits(editor: Editor, mark: Node) -> list[Node]:
    """Those between a mark and the end of its recursive calls, or straight after them."""
    searching = _searching_siblings(editor, mark)
    if not searching:
        return []
    siblings = editor.code.siblings(searching[-1])
    later = [each for each in siblings if each.start_byte > mark.start_byte]
    found = (
        n for each in later if each != siblings[-1] for n in walk(each) if n.type in shapes.EXITS
    )
    return [
        n
        for n in found
        if n.type == "return_statement" or shapes.loop_of(n) == shapes.loop_of(mark)
    ]


def marks(editor: Editor) -> Edits:
    for effect in editor.marks.effects:
        if effect.is_on_the_way_in or editor.marks.undoing(effect):
            continue
        is_a_mark = editor.marks.is_about_visits(effect)
        undoing, searching = effect.statement, _searching_siblings(editor, effect.statement)
        complaint = (
            "unmarks a cell that nothing has marked"
            if is_a_mark
            else f"undoes a change to `{effect.subject}` that was never made"
        )
        for text in _doings(editor, effect) if searching else ():
            siblings = editor.code.siblings(searching[0])
            for distance, anchor in enumerate(siblings[siblings.index(searching[0]) :: -1][:4]):
                change = editor.write.before(anchor, editor.write.ended(text))
                yield edit(
                    undoing,
                    complaint,
                    distance + (not is_a_mark),
                    change,
                    concern=Concern.MARK if is_a_mark else None,
                )


def _doings(editor: Editor, effect: Effect) -> Iterator[str]:
    statement, target = effect.statement, effect.target
    yield from _by_pattern(editor, statement)
    node = shapes.expression_of(statement)
    if sign := next((n for n in node.children if n.type in _OPPOSITE_SIGNS), None):
        yield text_of(node).replace(sign.type, _OPPOSITE_SIGNS[sign.type], 1)
    elif target and target.type in shapes.INDEXING:
        yield text_of(node)
        yield from (f"{text_of(target)} = {value}" for value in _blanks(editor))
    elif not target:
        for pattern, undoing in editor.dialect.inverses:
            method = pattern.removeprefix("$a").partition("(")[0]
            is_its_undoing = undoing.removeprefix("$a").partition("(")[0] in text_of(node)
            for value in _things_at(editor, statement) if is_its_undoing and "." in method else ():
                yield f"{effect.subject}{method}({value})"


def _things_at(editor: Editor, statement: Node) -> Iterator[str]:
    for cell in editor.cells_at(statement):
        yield text_of(cell.node)
        yield from (f"{a}{cell.row}, {cell.column}{b}" for a, b in ("()", "[]", "{}"))
    yield from editor.scope.visible(statement)[-6:]


def _blanks(editor: Editor) -> list[str]:
    """Values that could say of a cell that it is taken."""
    dialect = editor.dialect
    return [dialect.true, *editor.letters, dialect.letter.format("#"), "0", "-1", "1"]


def both(editor: Editor) -> Edits:
    """For a search that marks nothing."""
    write, dialect = editor.write, editor.dialect
    for function in editor.code.functions:
        own = [c.node for c in editor.code.searches if shapes.function_of(c.node) == function]
        first = editor.code.statement_of(own[0]) if own else None
        effects = [e for e in editor.marks.effects if shapes.function_of(e.statement) == function]
        if not first or any(map(editor.marks.is_about_visits, effects)):
            continue
        holders = [
            first,
            *(
                n
                for n in shapes.ancestors(first)
                if editor.code.statement_of(n) == n and contains(function, n)
            ),
        ]
        for anchor in holders:
            complaint = (
                f"goes on to {quoted(own[0])} with nothing to keep a cell from being used twice"
            )
            for cell in editor.cells_at(anchor):
                name = text_of(cell.node)
                for blank in _blanks(editor):
                    lines = [dialect.declare.format(_SAVED, name), f"{name} = {blank}"]
                    marking = write.before(anchor, "\n".join(map(write.ended, lines)))
                    for way in _ways_out(editor, anchor, write.ended(f"{name} = {_SAVED}")):
                        yield edit(first, complaint, 2.6, marking, *way, concern=Concern.MARK)
                    lasting = write.before(anchor, write.ended(lines[1]))
                    yield edit(first, complaint, 2.4, lasting, concern=Concern.MARK)


def first_marks(editor: Editor) -> Edits:
    """A search that marks each cell as it steps there, and so never the cell where it starts."""
    code, write = editor.code, editor.write
    for mark in (each for each in editor.marks.visits if each.is_on_the_way_in):
        used = (text_of(n) for n in shapes.names_in(mark.statement) if editor.scope.is_number(n))
        cell = list(dict.fromkeys(used))
        pair = [mark.statement, *(each.statement for each in editor.marks.undoing(mark)[:1])]
        for call in code.searches if shapes.loop_of(mark.statement) and len(cell) == 2 else ():
            statement = code.statement_of(call.node)
            if not statement or code.is_in_a_search(statement):
                continue
            given = list(map(text_of, call.arguments))
            whole = (n for n, kind in editor.inputs.items() if kind.is_cell)
            for start in *pairwise(given), *((f"{n}[0]", f"{n}[1]") for n in whole):
                marking, *undoing = (
                    editor.renamed(each, dict(zip(cell, start, strict=True))) for each in pair
                )
                complaint = "starts the search without marking its first cell"
                changes = [write.before(statement, marking)]
                changes += (write.after(statement, u) for u in undoing if shapes.loop_of(statement))
                yield edit(statement, complaint, 2.4, *changes)


KINDS = unmarks, marks, both, first_marks
