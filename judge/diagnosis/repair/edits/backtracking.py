"""A mark that is never undone, an undoing of a mark that was never made, and a missing mark."""

from collections.abc import Iterator
from itertools import product

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import filled
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.marks import Effect
from judge.diagnosis.syntax.shapes import contains, operator_of, parts, squeezed
from judge.diagnosis.syntax.writing import Change
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern, Cost

_OPPOSITE_SIGNS = {"+=": "-=", "-=": "+=", "++": "--", "--": "++", "|=": "^="}
_OPPOSITE_SIGNS |= {"^=": "^=", "*=": "*="}
_MAKING = *shapes.CALLS, "list_comprehension", "object_creation_expression", "new_expression"
_SAVED = "before"


def unmarks(editor: Editor) -> Edits:
    write, marks = editor.write, editor.marks
    # Where another mark is undone, one that stays may be meant to, as a word that is found is.
    has_an_unmark = any(map(marks.undoing, marks.visits))
    for effect in (each for each in marks.effects if each.is_on_the_way_in):
        mark, undone = effect.statement, marks.undoing(effect)
        changes, undoes, concern = f"changes `{effect.subject}`", "changes it back", None
        if marks.is_about_visits(effect):
            concern = Concern.UNMARK
            if editor.code.signature.takes_a_grid:
                changes, undoes = "marks the cell", "unmarks it"
        for saving, undoing in _inverses(editor, effect):
            if not undone:
                complaint = f"{changes}, and nothing {undoes}"
                is_plain = concern and not has_an_unmark and _outlives_the_call(editor, effect)
                cost = (Cost.PLAIN if is_plain else Cost.LIKELY) + len(saving)
                for way in _ways_out(editor, mark, undoing):
                    yield edit(mark, complaint, cost, *saving, *way, concern=concern)
            elif not saving:
                wrong = undone[-1].statement
                complaint = f"does not undo what line {shapes.line_of(mark)} did"
                yield edit(wrong, complaint, Cost.LIKELY, write.instead(wrong, undoing))
        if undone and (exits := _early_exits(editor, mark)):
            for chosen in *([each] for each in exits), exits:
                line = shapes.line_of(chosen[0])
                complaint = f"{changes}, and line {line} leaves before anything {undoes}"
                ways = (write.before(each, write.alone(undone[-1].statement)) for each in chosen)
                yield edit(mark, complaint, Cost.POSSIBLE, *ways, concern=concern)


def _outlives_the_call(editor: Editor, mark: Effect) -> bool:
    """Whether nothing else in its function changes the same thing, or could make a copy of it."""
    code, function = editor.code, shapes.function_of(mark.statement) or mark.statement
    stores = [squeezed(shapes.indexing(n)[0]) for n in code.stored if contains(function, n)]
    given = (each for call in code.searches_in(function) for each in call.arguments)
    is_remade = any(mark.subject in shapes.words_in(n) and n.type in _MAKING for n in given)
    is_a_copy = is_remade or mark.subject in code.given_by_value
    return stores.count(mark.subject) <= 1 and not is_a_copy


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
        return
    node, name = shapes.expression_of(statement), text_of(target)
    sign = next((n for n in node.children if n.type in _OPPOSITE_SIGNS), None)
    if sign:
        yield [], write.alone(statement).replace(sign.type, _OPPOSITE_SIGNS[sign.type], 1)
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
    if name in "".join(stored.split()):
        yield stored
    elif editor.is_number(target):
        yield from "01"


def _searching_siblings(editor: Editor, statement: Node) -> list[Node]:
    """The statements that make recursive calls, in its block or else in one around it."""
    holder: Node | None = statement
    while holder and shapes.function_of(holder) == shapes.function_of(statement):
        if found := list(filter(editor.code.searches_in, editor.code.siblings(holder))):
            return found
        holder = holder.parent and editor.code.statement_of(holder.parent)
    return []


def _ways_out(editor: Editor, mark: Node, undoing: str) -> Iterator[list[Change]]:
    """The changes that put a statement after the recursive calls."""
    write, searching = editor.write, _searching_siblings(editor, mark)
    if not searching:
        return
    last = searching[-1]
    if value := shapes.returned(last):
        kept = write.ended(editor.dialect.declare.format("outcome", text_of(value)))
        change = write.instead(last, "\n".join([kept, undoing, write.ended("return outcome")]))
    else:
        change = write.after(last, undoing)
    yield [change]
    if exits := [each for each in _early_exits(editor, mark) if each != last]:
        yield [change, *(write.before(each, undoing) for each in exits)]


def _early_exits(editor: Editor, mark: Node) -> list[Node]:
    """Those between a mark and the end of its recursive calls, or straight after them."""
    searching = _searching_siblings(editor, mark)
    if not searching:
        return []
    siblings, loop = editor.code.siblings(searching[-1]), shapes.loop_of(mark)
    later = (each for each in siblings[:-1] if each.start_byte > mark.start_byte)
    exits = (node for each in later for node in walk(each) if node.type in shapes.EXITS)
    return [n for n in exits if n.type == "return_statement" or shapes.loop_of(n) == loop]


def marks(editor: Editor) -> Edits:
    """For an undoing whose doing is missing, and for a search that marks nothing."""
    code, write = editor.code, editor.write
    for effect in editor.marks.effects:
        undoing, searching = effect.statement, _searching_siblings(editor, effect.statement)
        if effect.is_on_the_way_in or editor.marks.undoing(effect) or not searching:
            continue
        complaint, concern = f"undoes a change to `{effect.subject}` that was never made", None
        if editor.marks.is_about_visits(effect):
            complaint, concern = "unmarks a cell that nothing has marked", Concern.MARK
        siblings = code.siblings(searching[0])
        anchors = siblings[siblings.index(searching[0]) :: -1][:3]
        for text, (distance, anchor) in product(_doings(editor, effect), enumerate(anchors)):
            change = write.before(anchor, write.ended(text))
            yield edit(undoing, complaint, Cost.LIKELY + distance, change, concern=concern)
    marking = {shapes.function_of(each.statement) for each in editor.marks.visits}
    for function in (each for each in code.functions if each not in marking):
        own = [call.node for call in code.searches if shapes.function_of(call.node) == function]
        if own and code.is_in_a_search(own[0]):
            yield from _marked_around(editor, own[0], function)


def _doings(editor: Editor, effect: Effect) -> Iterator[str]:
    statement, target = effect.statement, effect.target
    yield from _by_pattern(editor, statement)
    node = shapes.expression_of(statement)
    if sign := next((n for n in node.children if n.type in _OPPOSITE_SIGNS), None):
        yield text_of(node).replace(sign.type, _OPPOSITE_SIGNS[sign.type], 1)
    elif target and target.type in shapes.INDEXING:
        yield text_of(node)
        yield from (f"{text_of(target)} = {value}" for value in _blanks(editor, target))


def _blanks(editor: Editor, cell: Node) -> list[str]:
    """Values of its own type that could say of a cell that it is taken."""
    held = editor.types.of(cell)
    spare = [editor.dialect.letter.format("#")] if held.kind is Kind.LETTER else []
    return [*spare, *editor.constants_like(held)]


def _marked_around(editor: Editor, call: Node, function: Node) -> Edits:
    write, dialect = editor.write, editor.dialect
    complaint = f"goes on to {quoted(call)} with nothing to keep a cell from being used twice"
    for anchor in editor.code.statements_around(call):
        pairs: list[tuple[list[str], str]] = []
        # A set that is looked in, and that nothing is added to.
        for test in (n for n in walk(function) if operator_of(n) in ("in", "not in")):
            match = {"$b": parts(test)[0], "$a": parts(test)[1]}
            is_looked_in = text_of(match["$a"]) in editor.marks.looked_in
            if is_looked_in and editor.scope.can_use(test, anchor):
                doing, undoing = (filled(each, match) or "" for each in dialect.inverses[0])
                pairs.append(([doing], undoing))
        for cell in editor.cells_at(anchor):
            name = text_of(cell.node)
            saving, undoing = dialect.declare.format(_SAVED, name), f"{name} = {_SAVED}"
            pairs += (([saving, f"{name} = {v}"], undoing) for v in _blanks(editor, cell.node))
        for lines, undoing in pairs:
            lasting = write.before(anchor, write.ended(lines[-1]))
            yield edit(anchor, complaint, Cost.POSSIBLE, lasting, concern=Concern.MARK)
            marking = write.before(anchor, "\n".join(map(write.ended, lines)))
            for way in _ways_out(editor, anchor, write.ended(undoing)):
                yield edit(anchor, complaint, Cost.POSSIBLE, marking, *way, concern=Concern.MARK)


KINDS = unmarks, marks
