"""A statement that was never written. It is made from what is in scope."""

from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.shapes import EXITS, contains, parts, squeezed
from judge.diagnosis.syntax.terms import Term
from judge.languages import complaints
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of, walk
from judge.model.repair import Cost

Ways = Iterator[tuple[str, int]]
"""Statements, each with its cost."""


def words_taken(editor: Editor) -> Edits:
    """A result that a search reports, and leaves where it found it."""
    code, write = editor.code, editor.write
    for call in (each for each in code.calls if each.name.lower() in shapes.ADDING):
        around, function = code.statements_around(call.node), shapes.function_of(call.node)
        condition = next((shapes.condition_of(n) for n in around if n.type == "if_statement"), None)
        if not (condition and function and code.searches_in(function)):
            continue
        read = [*walk(condition), *(n for each in call.arguments for n in walk(each))]
        read += (b.value for b in code.bindings if text_of(b.target) in shapes.words_in(condition))
        for way in (way for node in read for way in _ways_to_take(editor, node)):
            change = write.after(around[0], write.ended(way))
            yield edit(around[0], complaints.WORD_NOT_TAKEN, Cost.LIKELY, change)


def _ways_to_take(editor: Editor, node: Node) -> Iterator[str]:
    """The statements after which this lookup would find nothing."""
    dialect, lookup, sides = editor.dialect, shapes.as_call(node), list(map(text_of, parts(node)))
    is_an_item = node.type in shapes.INDEXING and len(shapes.indexing(node)[1]) == 1
    if shapes.operator_of(node) == "in":
        yield from (each.format(*sides[::-1]) for each in dialect.discards)
    elif lookup and lookup.receiver and lookup.arguments:
        key = text_of(lookup.arguments[0])
        yield from (each.format(lookup.receiver, key) for each in dialect.discards)
    elif is_an_item:
        yield from (each.format(*sides) for each in dialect.discards)
    if is_an_item or (node.type in shapes.MEMBERS and not shapes.is_called(node)):
        blanks = {Kind.TRUTH: [dialect.false], Kind.NUMBER: ["-1", "0"]}
        for blank in blanks.get(editor.types.kind_of(node) or Kind.TEXT, [dialect.null, '""']):
            yield f"{text_of(node)} = {blank}"


def updates(editor: Editor) -> Edits:
    """A variable or a field that should change at the end of a block, or after a step in it."""
    code, write = editor.code, editor.write
    stores = Counter(_last_name(text_of(each)) for each in code.stored)
    for block in code.blocks:
        holder, body = editor.holder(block), [each for each in block if each.type not in EXITS]
        left_alone = {*editor.limits, *(squeezed(n) for n in code.stored if contains(holder, n))}
        steps = [n for n in body if shapes.body_of(n) or any(contains(n, s) for s in code.stored)]
        for anchor in dict.fromkeys([*steps, *body[-1:]]):
            terms = editor.terms.at(anchor, after=True)
            for term in terms:
                is_set_once = stores[_last_name(term.text)] <= 1
                if editor.is_a_field_of_a_node(term, terms):
                    ways = _changes_to_a_field(editor, term, terms, is_set_once)
                elif not term.made_from and term.text not in left_alone:
                    ways = _changes_to_a_variable(editor, term, terms, anchor, is_set_once)
                else:
                    continue
                for text, cost in ways:
                    where, complaint = _where_it_is_missed(editor, anchor, term)
                    change = write.after(anchor, write.ended(text))
                    yield edit(where, complaint, cost if anchor == body[-1] else cost + 1, change)


def _last_name(text: str) -> str:
    return text.replace("->", ".").rpartition(".")[2]


def _where_it_is_missed(editor: Editor, anchor: Node, term: Term) -> tuple[Node, str]:
    member, block = _last_name(term.text), editor.code.siblings(anchor)
    keys = (each.child_by_field_name("key") for each in walk(anchor))
    if key := next((each for each in keys if each and text_of(each) == member), None):
        return key, f"sets `{member}` only in a new object, and one that exists needs it too"
    if editor.holder(block).type in LOOPS and anchor == block[-1]:
        return editor.holder(block), f"begins a loop that needs a change to `{term.text}`"
    return anchor, f"needs to be followed by a change to `{term.text}`"


def _changes_to_a_field(editor: Editor, field: Term, terms: list[Term], is_set_once: bool) -> Ways:
    name, kind, cost = field.text, field.type.kind, Cost.POSSIBLE if is_set_once else Cost.UNLIKELY
    if kind is Kind.NUMBER:
        yield from ((f"{name} {sign}= 1", Cost.UNLIKELY) for sign in "+-")
    if kind in (Kind.TRUTH, None):
        yield f"{name} = {editor.dialect.true}", cost
    if kind in (Kind.TEXT, None):
        words = (t.text for t in terms if t.type.kind is Kind.TEXT and not t.made_from)
        yield from ((f"{name} = {word}", cost) for word in words)


def _changes_to_a_variable(
    editor: Editor, term: Term, terms: list[Term], anchor: Node, is_set_once: bool
) -> Ways:
    (name, held, _), code, loop = term, editor.code, shapes.loop_of(anchor)
    alike = [each for each in terms if each.type.is_like(held) and each != term]
    if editor.is_a_node(held) or held.kind is Kind.OBJECT:
        if name in shapes.words_in(loop or shapes.function_of(anchor) or anchor):
            for other in (each for each in alike if loop or each.made_from):
                yield f"{name} = {other.text}", Cost.POSSIBLE if loop else Cost.UNLIKELY
    elif held.kind is Kind.NUMBER and name in map(text_of, code.stored):
        is_tested = loop and name in shapes.words_in(shapes.condition_of(loop) or anchor)
        cost = Cost.POSSIBLE if is_tested else Cost.UNLIKELY
        if is_tested or is_set_once:
            yield from ((f"{name} {sign}= 1", cost) for sign in "+-")


KINDS = words_taken, updates
