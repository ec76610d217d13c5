"""A condition that joins, negates or orders its tests wrongly, and a branch of the wrong shape."""

import itertools

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.shapes import LOGICAL, operator_of, parts
from judge.diagnosis.syntax.writing import replace, without_the_term
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern, Cost

_OTHER = {"and": "or", "or": "and", "&&": "||", "||": "&&"}


def chains(editor: Editor) -> Edits:
    for node in editor.code.of_type(*shapes.BINARY):
        operator = operator_of(node)
        if operator not in LOGICAL or (node.parent and operator_of(node.parent) == operator):
            continue
        terms = shapes.operands(node)
        gaps = [range(a.end_byte, b.start_byte) for a, b in itertools.pairwise(terms)]
        signs = [n for n in walk(node) if any(n.start_byte in gap for gap in gaps)]
        for sign in (each for each in signs if each.type == operator):
            complaint = f"joins two tests with `{operator}`, which is the wrong way to join them"
            change = replace(sign, _OTHER[operator])
            yield edit(sign, complaint, Cost.LIKELY, change, family=str(node.id))
        texts = list(map(text_of, terms))
        for place, term in enumerate(terms):
            complaint = f"has a test that does not belong: {quoted(term)}"
            yield edit(term, complaint, Cost.UNLIKELY, without_the_term(term))
            others = texts[:place] + texts[place + 1 :]
            orders = {"early": [*others, texts[place]], "late": [texts[place], *others]}
            for when, order in orders.items():
                complaint = f"makes the test {quoted(term)} too {when}"
                yield edit(term, complaint, Cost.POSSIBLE, *map(replace, terms, order))


def negations(editor: Editor) -> Edits:
    """Also a test of truth where a value may be missing: an empty node and a zero are false too."""
    code = editor.code
    tests = [test for condition in code.conditions for test in shapes.tests_in(condition)]
    returned = filter(None, map(shapes.returned, code.statements))
    answers = [each for each in returned if editor.types.kind_of(each) is Kind.TRUTH]
    for node in dict.fromkeys([*tests, *code.conditions, *answers]):
        if shapes.names_in(node):
            complaint = f"tests the opposite of what it should in {quoted(node)}"
            cost = Cost.UNLIKELY if node in answers else Cost.POSSIBLE
            yield edit(node, complaint, cost, replace(node, editor.write.negated(node)))
    for test in tests:
        value = shapes.negated_in(test) or test
        if editor.types.kind_of(value) is not Kind.TRUTH:
            is_missing, is_there = editor.dialect.is_null
            text = (is_there if value == test else is_missing).format(text_of(value))
            complaint = f"takes an empty or zero {quoted(value)} for a missing one"
            yield edit(test, complaint, Cost.POSSIBLE, replace(test, text))


def branches(editor: Editor) -> Edits:
    code = editor.code
    for node in code.of_type(*shapes.BRANCHES):
        opening, before = node.children[0], node.prev_sibling
        skipped = "is skipped whenever the branch before it is taken"
        if opening.type == "elif":
            yield edit(node, skipped, Cost.POSSIBLE, replace(opening, "if"))
        elif before and before.type == "else":
            previous = before.prev_sibling or (before.parent and before.parent.prev_sibling)
            start, gap = (previous or before).end_byte, f"\n{editor.write.indent(before)}"
            yield edit(node, skipped, Cost.POSSIBLE, (start, node.start_byte, gap))
        if node.type == "if_statement" and code.statement_of(node) == node:
            yield from _without_its_else(editor, node)


def _without_its_else(editor: Editor, branch: Node) -> Edits:
    write, other = editor.write, branch.child_by_field_name("alternative")
    if other and other.type not in shapes.BRANCHES and (then := shapes.body_of(branch)):
        rest = shapes.statements_in(parts(other)[-1] if other.type == "else_clause" else other)
        lines = "".join(f"\n{write.alone(each)}" for each in rest)
        change = then.end_byte, other.end_byte, lines.replace("\n", f"\n{write.indent(branch)}")
        complaint = "begins a branch whose work is needed in the other case too"
        yield edit(other, complaint, Cost.POSSIBLE, change, concern=Concern.EARLY_EXIT)


KINDS = chains, negations, branches
