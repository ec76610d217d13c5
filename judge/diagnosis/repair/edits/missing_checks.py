"""The tests that could be missing at a place, made from the values that are in scope there."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import LARGE, Editor, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.scope import SELF
from judge.diagnosis.syntax.shapes import parts, squeezed
from judge.diagnosis.syntax.terms import Term
from judge.languages.parsing import text_of
from judge.model.repair import Concern, Cost

Opposites = Iterator[tuple[str, str]]

_LACKING = "lacks a test that is needed there"


class Check(NamedTuple):
    holds: str
    """If so, the code may go on."""
    fails: str
    complaint: str
    cost: int
    needs: Sequence[str] = ()
    """The variables without which it cannot be moved up."""
    concern: Concern | None = None


def guards_for(editor: Editor) -> Iterator[tuple[Node, Check]]:
    """Each with the statement that first needs it."""
    code, seen = editor.code, set[object]()
    for node in code.of_type(*shapes.INDEXING, *shapes.MEMBERS, *shapes.CALLS):
        if (statement := code.statement_of(node)) and node not in code.stored:
            for test in *_of_bounds(editor, node), *_of_nodes(editor, node):
                key = shapes.loop_of(node) or shapes.function_of(node), test.holds
                if key not in seen:
                    seen.add(key)
                    yield statement, test


def _of_nodes(editor: Editor, node: Node) -> Iterator[Check]:
    dialect, call = editor.dialect, shapes.as_call(node)
    owner, keys = (call.owner, call.arguments) if call else (parts(node)[0], parts(node)[1:])
    if not owner:
        return
    is_missing, is_there = dialect.is_null
    needs = [text_of(each) for each in shapes.names_in(owner) if editor.scope.variable_at(each)]
    if editor.is_a_node(editor.types.of(owner)) and (name := text_of(owner)) not in SELF:
        complaint = f"uses {quoted(owner)}, which may be {dialect.null}"
        yield Check(is_there.format(name), is_missing.format(name), complaint, Cost.POSSIBLE, needs)
    is_a_lookup = len(keys) == 1 and (not call or call.name.lower() in shapes.GETTING)
    if is_a_lookup and editor.holds_nodes(owner):
        complaint = f"goes on where there is no such node as {quoted(node)}"
        needs = [text_of(each) for each in shapes.names_in(node) if editor.scope.variable_at(each)]
        names, child = (text_of(owner), text_of(keys[0]).strip("[]")), text_of(node)
        tests = [(has.format(*names), lacks.format(*names)) for has, lacks in dialect.contains]
        for holds, fails in *tests, (is_there.format(child), is_missing.format(child)):
            yield Check(holds, fails, complaint, Cost.POSSIBLE, needs)


def _of_bounds(editor: Editor, node: Node) -> Iterator[Check]:
    cell, loop = next((c for c in editor.code.cells if c.node == node), None), shapes.loop_of(node)
    if not cell or (loop and cell.column in shapes.words_in(loop)[:5]):  # That only scans a board.
        return
    rows, columns = (_length(editor, each, node) for each in (cell.grid, f"{cell.grid}[0]"))
    low = [(f"{name} >= 0", f"{name} < 0") for name in (cell.row, cell.column)]
    high = [(f"{a} < {b}", f"{a} >= {b}") for a, b in ((cell.row, rows), (cell.column, columns))]
    for tests in *([each] for each in low + high), low, high, low + high:
        holds = f" {editor.dialect.both} ".join(each for each, _ in tests)
        fails = f" {editor.dialect.either} ".join(each for _, each in tests)
        where, cost, concern = "off the board", Cost.POSSIBLE, None
        if set(tests) <= set(low):
            where, concern = "below 0", Concern.LOWER_BOUND
            if tests == low and editor.code.is_in_a_search(node) and _has_no_floor(editor.code):
                cost = Cost.PLAIN
        yield Check(
            holds, fails, f"lets through an index that is {where}", cost, cell.indexes, concern
        )


def _has_no_floor(code: Code) -> bool:
    """Whether the file tests its upper bounds, and nothing in it could be a test of the lower."""
    tests = [test for condition in code.conditions for test in shapes.tests_in(condition)]
    orderings = [each for each in tests if shapes.operator_of(each) in shapes.ORDERINGS]
    words = {word for each in tests for word in shapes.words_in(each) if "[" not in text_of(each)}
    return len(orderings) >= 2 and words.isdisjoint(("0", "-", "range", "min"))


def _length(editor: Editor, of: str, at: Node) -> str:
    """By the file's own name for it, if it has one."""
    written = editor.dialect.lengths[0].format(of)
    for _, target, _, value in editor.code.bindings:
        text = squeezed(value)
        is_it = written.endswith(text) and of in text and text != of
        if is_it and text_of(target) in editor.scope.values(at):
            return text_of(target)
    return written


def tests_at(editor: Editor, at: Node) -> Iterator[Check]:
    complaint = "does not check whether it has been there before"
    if not editor.code.signature.takes_a_grid:
        complaint = _LACKING
    for holds, fails in dict.fromkeys(_of_visits(editor, at)):
        yield Check(holds, fails, complaint, Cost.POSSIBLE, concern=Concern.MARK)
    tested = {word for each in editor.code.conditions for word in shapes.words_in(each)}
    terms, condition = editor.terms.at(at), text_of(shapes.condition_of(at))
    for holds, fails in *_of_one_value(editor, terms), *of_counts(editor, terms):
        owner, _, name = holds.removeprefix(editor.dialect.negation).split()[0].rpartition(".")
        # Likelier is a value that nothing tests, or a field of an object that this line tests.
        is_likely = name.isidentifier() and name not in tested
        is_likely |= bool(owner) and f"{owner}." in condition
        yield Check(holds, fails, _LACKING, Cost.POSSIBLE if is_likely else Cost.UNLIKELY)
        yield Check(fails, holds, _LACKING, Cost.UNLIKELY)


def _of_visits(editor: Editor, at: Node) -> Opposites:
    """Looking for a mark that the search makes."""
    dialect = editor.dialect

    def here(piece: Node) -> list[str]:
        own = [text_of(piece)] if editor.scope.can_use(piece, at) else []
        return [*editor.for_each_cell(piece, at), *own]

    for _, target, _, value in editor.code.bindings:
        is_an_item = target.type in shapes.INDEXING and len(shapes.names_in(target)) > 1
        if is_an_item and text_of(value) == dialect.true:
            yield from ((dialect.negation + mark, mark) for mark in here(target))
        elif is_an_item and not shapes.names_in(value) and value.type not in shapes.GROUPS:
            yield from (_compared(editor, mark, text_of(value))[::-1] for mark in here(target))
    for _, marks, method, given in editor.code.calls:
        if method.lower() in shapes.ADDING and marks in editor.scope.values(at) and len(given) == 1:
            for key, (has, lacks) in product(here(given[0]), dialect.contains):
                yield lacks.format(marks, key), has.format(marks, key)


def _compared(editor: Editor, one: str, other: str) -> tuple[str, str]:
    return f"{one} {editor.dialect.equal} {other}", f"{one} {editor.dialect.unequal} {other}"


def _of_one_value(editor: Editor, terms: Sequence[Term]) -> Opposites:
    dialect, cells = editor.dialect, {text_of(cell.node) for cell in editor.code.cells}
    for term in terms:
        text, held, origin = term
        is_a_field = editor.is_a_field_of_a_node(term, terms)
        if held.kind is Kind.TRUTH:
            yield text, dialect.negation + text
        elif text in cells or (held.kind is Kind.LETTER and not origin):
            yield from (_compared(editor, text, each) for each in editor.constants_like(held))
        elif held.kind is Kind.COLLECTION and (is_a_field or editor.is_a_node(held)):
            for is_empty in dialect.is_empty:
                yield is_empty.format(text), f"{dialect.negation}({is_empty.format(text)})"
        elif is_a_field and held.kind is not Kind.OBJECT:
            yield dialect.is_null[0].format(text), dialect.is_null[1].format(text)
        if held.kind in (Kind.TEXT, Kind.COLLECTION) and not origin:
            length = editor.terms.length_of(term)
            for bound in (each for each in editor.constants.numbers if 1 < each < LARGE):
                yield f"{length} >= {bound}", f"{length} < {bound}"


def of_counts(editor: Editor, terms: Sequence[Term]) -> Opposites:
    """Something that is counted, with its goal."""
    changed = [e.subject for e in editor.marks.effects if editor.code.is_in_a_search(e.statement)]
    changed += (text_of(b.target) for b in editor.code.bindings if b.operator.type in ("+=", "-="))
    given = (each for call in editor.code.searches for each in call.arguments)
    changed += (text_of(parts(each)[0]) for each in given if shapes.operator_of(each))
    paths = [each.subject for each in editor.marks.visits if not each.target]
    words = [t.text for t in terms if t.type.kind is Kind.TEXT and not t.made_from]
    numbers = [t for t in terms if t.type.kind is Kind.NUMBER and "[" not in t.text]
    plain = [t.text for t in numbers if not t.made_from and t.text not in editor.code.coordinates]
    counts = [name for name in plain if name in changed]
    counts += (t.text for t in numbers if t.made_from in paths)
    lengths = [t.text for t in numbers if t.made_from in words]
    goals = ["0", "1", "-1", *plain, *lengths, *(editor.write.plus(n, "-") for n in lengths)]
    return (_compared(editor, a, b) for a, b in product(counts, goals) if a != b)
