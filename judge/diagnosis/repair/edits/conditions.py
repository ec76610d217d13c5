"""A condition that joins, negates or orders its tests wrongly, or has one too many."""

import itertools

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import LOGICAL, operator_of, parts
from judge.diagnosis.repair.writing import replace
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern

_OTHER = {"and": "or", "or": "and", "&&": "||", "||": "&&"}


def chains(editor: Editor) -> Edits:
    for node in editor.code.of_type(*shapes.BINARY):
        operator = operator_of(node)
        if operator not in (*LOGICAL, "+") or (
            node.parent and operator_of(node.parent) == operator
        ):
            continue
        terms = shapes.operands(node)
        gaps = [(a.end_byte, b.start_byte) for a, b in itertools.pairwise(terms)]
        for place, term in enumerate(terms if operator != "+" or terms[2:] else ()):
            start, end = (
                (gaps[place - 1][0], term.end_byte) if place else (term.start_byte, gaps[0][1])
            )
            yield edit(
                term, f"has a part that does not belong: {quoted(term)}", 2.5, (start, end, "")
            )
        if operator == "+":
            continue
        signs = [
            n
            for n in walk(node)
            if n.type == operator and any(a <= n.start_byte < b for a, b in gaps)
        ]
        joined = "joins its tests in the wrong way"
        yield edit(node, joined, 1.2, *(replace(sign, _OTHER[operator]) for sign in signs))
        for sign in signs:
            yield edit(sign, joined, 1.5, replace(sign, _OTHER[operator]))
        texts = list(map(text_of, terms))
        for place, term in enumerate(terms):
            others = texts[:place] + texts[place + 1 :]
            for order in [*others, texts[place]], [texts[place], *others]:
                early = f"makes its tests in the wrong order, around {quoted(term)}"
                yield edit(term, early, 2.5, *map(replace, terms, order))


def negations(editor: Editor) -> Edits:
    code = editor.code
    terms = [each for n in code.nodes if operator_of(n) in LOGICAL for each in parts(n)]
    negated = [n for n in code.nodes if n.children and n.children[0].type in ("not", "!")]
    returned = [value for each in code.statements if (value := shapes.returned(each))]
    for node in *negated, *code.conditions, *terms, *returned:
        if not editor.scope.is_number(node) or node in code.conditions:
            complaint = f"tests the opposite of what it should in {quoted(node)}"
            cost = 3.5 if node in returned else 1.5
            yield edit(node, complaint, cost, replace(node, editor.write.negated(node)))


def truth_tests(editor: Editor) -> Edits:
    """An empty node and a zero are false, and are not missing."""
    dialect = editor.dialect
    if dialect.switch:
        return
    same, other = ("==", "!=") if dialect.has_braces else ("is", "is not")
    for condition in editor.code.conditions:
        for test in (
            shapes.operands(condition) if operator_of(condition) in LOGICAL else [condition]
        ):
            is_negated = test.children and test.children[0].type in ("not", "!")
            value = test.children[1] if is_negated else test
            if value.type not in shapes.BINARY and value.type != "parenthesized_expression":
                text = f"{text_of(value)} {same if is_negated else other} {dialect.null}"
                complaint = f"takes an empty or zero {quoted(value)} for a missing one"
                yield edit(test, complaint, 2.5, replace(test, text))


def branches(editor: Editor) -> Edits:
    write = editor.write
    for node in editor.code.of_type(*shapes.BRANCHES):
        word = next((n for n in node.children if n.type == "elif"), None)
        before = node.prev_sibling
        skipped = "is skipped whenever the branch before it is taken"
        if word:
            yield edit(node, skipped, 2, replace(word, "if"))
        elif before and before.type == "else":
            gap = "\n" + write.indent(before) if before.prev_sibling or before.parent else ""
            previous = before.prev_sibling or (before.parent and before.parent.prev_sibling)
            start = previous.end_byte if previous else before.start_byte
            yield edit(node, skipped, 2, (start, node.start_byte, gap))
        elif not editor.dialect.has_braces and before and before.type == "if_statement":
            complaint = "runs even after the branch before it has been taken"
            yield edit(node, complaint, 3, replace(node.children[0], "elif"))
        elif before and before.type == "if_statement" and editor.dialect.branch.endswith(")"):
            complaint = "runs even after the branch before it has been taken"
            yield edit(node, complaint, 3, replace(node.children[0], "else if"))
        if node.type == "if_statement" and editor.code.statement_of(node) == node:
            yield from _unwrapped(editor, node)
    for loop in editor.code.of_type("while_statement"):
        yield edit(loop, "repeats what should be done once", 4, replace(loop.children[0], "if"))


def _unwrapped(editor: Editor, branch: Node) -> Edits:
    write, other = editor.write, branch.child_by_field_name("alternative")
    body = shapes.statements_in(shapes.body_of(branch))
    if not other:
        lines = "\n".join(map(write.alone, body))
        is_an_exit = body and body[-1].type in shapes.EXITS
        complaint = "makes conditional what should always be done"
        yield edit(
            branch,
            complaint,
            4 if is_an_exit else 3,
            write.instead(branch, lines) if body else None,
        )
        if not is_an_exit and editor.dialect.branch != "if {}":
            yield edit(
                branch, "does once what should be repeated", 4, replace(branch.children[0], "while")
            )
    elif other.type not in shapes.BRANCHES and (then := shapes.body_of(branch)):
        rest = shapes.statements_in(parts(other)[-1] if other.type == "else_clause" else other)
        lines = "".join(f"\n{write.alone(each)}" for each in rest)
        change = then.end_byte, other.end_byte, lines.replace("\n", f"\n{write.indent(branch)}")
        complaint = "begins a branch whose work is needed in the other case too"
        yield edit(other, complaint, 2, change, concern=Concern.EARLY_EXIT)


KINDS = chains, negations, truth_tests, branches
