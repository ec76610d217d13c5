"""A value that is the wrong one, where the right one is more than another name."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import member_of, parts, squeezed
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of


def other_cells(editor: Editor) -> Edits:
    """The current cell for its neighbour, or the cell of an outer loop."""
    known = _pairs(editor)
    listed = [shapes.indexing(cell.node)[1] for cell in editor.cells]
    listed += (call.arguments for call in editor.code.calls)
    listed += map(parts, editor.code.of_type(*shapes.GROUPS))
    introduced = {each.name for each in editor.scope.variables}
    used = [pair for items in listed for pair in pairwise(items) if introduced.isdisjoint(pair)]
    simple = filter(editor.is_simple, editor.code.statements)
    for names in *used, *map(shapes.names_in, (*simple, *editor.code.conditions)):
        texts = set(map(text_of, names))
        for old in (pair for pair in known if texts.issuperset(pair)):
            visible = editor.scope.visible(names[0])
            for new in (p for p in known if p != old and p[0] in visible and p[1] in visible):
                way = dict(zip(old, new, strict=True))
                own = [n for n in names if text_of(n) in way and n not in introduced]
                complaint = f"uses the cell at `{', '.join(old)}` where it needs another"
                changes = [replace(name, way[text_of(name)]) for name in own]
                yield edit(own[0], complaint, 2.1, *changes) if own else None


def _pairs(editor: Editor) -> list[tuple[str, str]]:
    """Names that stand for a row and a column."""
    found = [(cell.row, cell.column) for cell in editor.cells]
    for group in editor.code.of_type(*shapes.GROUPS):
        names = [text_of(each) for each in parts(group)[:2] if each.type == "identifier"]
        if len(names) == 2 and "pattern" in group.type:
            found.append((names[0], names[1]))
    return list(dict.fromkeys(found))


def unused_counters(editor: Editor) -> Edits:
    """A loop that goes through the places of something, and never looks at any."""
    scope = editor.scope
    for loop in editor.code.of_type(*LOOPS):
        body = shapes.body_of(loop)
        if not body:
            continue
        header = [text_of(n) for n in shapes.names_in(loop) if n.end_byte <= body.start_byte]
        uses = shapes.names_in(body)
        unused = scope.numbers.intersection(header[:1]).difference(map(text_of, uses))
        opening = text_of(loop)[: body.start_byte - loop.start_byte]
        wholes = [v for v in scope.values(loop) if v in opening and v not in scope.numbers]
        forms = ["{}[{}]", *["{}.charAt({})", "{}.get({})"] * (editor.code.language.name == "java")]
        for counter in unused:
            for use in (each for each in uses if text_of(each) in scope.visible(each)):
                complaint = f"uses {quoted(use)} on every turn, and the loop never uses `{counter}`"
                for text in (form.format(whole, counter) for whole in wholes for form in forms):
                    yield edit(use, complaint, 1.4, replace(use, text))


def through_a_node(editor: Editor) -> Edits:
    """Where a field needs no `this`, the object's own is easily taken for a node's."""
    code = editor.code
    members = {text_of(n.children[-1]): member_of(n) for n in code.of_type(*shapes.MEMBERS)}
    for name in code.names if editor.dialect.switch else ():
        if text_of(name) in members and shapes.function_of(name):
            for node in editor.nodes_at(name):
                complaint = f"uses the object's own {quoted(name)} where it needs that of a node"
                yield edit(name, complaint, 1.8, replace(name, node + members[text_of(name)]))


def first_arguments(editor: Editor) -> Edits:
    """A search that begins one step too early, or one step too late."""
    for call in editor.code.searches:
        for given in () if editor.code.is_in_a_search(call.node) else call.arguments:
            complaint = f"starts the search from {quoted(given)}, which is the wrong value there"
            for text in () if editor.scope.is_number(given) else _starts(editor, given):
                yield edit(given, complaint, 2.8, replace(given, text))


def _starts(editor: Editor, given: Node) -> Iterator[str]:
    if given.type == "identifier":
        yield from editor.steps_from(text_of(given), given)
    else:
        yield from ('""', *["[]"] * (not editor.dialect.switch))
        yield from map(text_of, shapes.names_in(given)[:1])


def like_another_binding(editor: Editor) -> Edits:
    """A variable that is given its next value in one way here, and in another way elsewhere."""
    code, scope = editor.code, editor.scope
    lookups = {squeezed(n): n for n in code.of_type(*shapes.INDEXING) if not editor.is_stored_to(n)}
    tables = {
        text_of(whole): whole
        for whole, keys in map(shapes.indexing, code.of_type(*shapes.INDEXING))
        if len(keys) == 1 and scope.is_number(keys[0])
    }
    for node, target, sign, value in code.bindings:
        name = text_of(target)
        if sign.type != "=" or name not in scope.values(node) or not shapes.loop_of(node):
            continue
        texts = [text_of(n) for n in lookups.values() if scope.can_use(n, node)]
        if name in scope.numbers:
            texts += (f"{text}[{name}]" for text, n in tables.items() if scope.can_use(n, node))
        for text in texts if value.child_count == 0 else ():
            yield edit(value, f"gives `{name}` the wrong value", 4.3, replace(value, text))


KINDS = other_cells, unused_counters, through_a_node, first_arguments, like_another_binding
