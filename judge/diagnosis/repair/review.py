"""What a reviewer would refuse in an edit, although the tests accept it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.scope import Scope
from judge.diagnosis.syntax.shapes import operator_of, parts, squeezed
from judge.languages.outline import LOOPS, name_of
from judge.languages.parsing import text_of
from judge.model.repair import Cost


def is_acceptable(before: Code, after: Code) -> bool:
    """Whether the edit adds no kind of flaw to the file."""
    return not Counter(_flaws(after)) - Counter(_flaws(before))


def _flaws(code: Code) -> Iterator[str]:
    for block in code.blocks:
        if any(each.type in shapes.EXITS for each in block[:-1]):
            yield "a statement that can never run"
        for one, other in pairwise(block):
            if squeezed(one) == squeezed(other):
                yield "a statement that is written twice"
    for holder in code.of_type(*shapes.BRANCHES, *LOOPS, "else_clause"):
        body = shapes.body_of(holder)
        if body and all(text_of(each) in ("pass", ";") for each in shapes.statements_in(body)):
            yield "an empty block"
    for condition in code.conditions:
        tests = shapes.tests_in(condition)
        if len(set(map(squeezed, tests))) < len(tests):
            yield "a test that is made twice"
        if _asks_about_another_cell(tests):
            yield "a test of one cell beside the visited test of another"
        for test in tests:
            sides = list(map(squeezed, parts(test))) if operator_of(test) else []
            if shapes.is_fixed(test) or len(set(sides)) < len(sides):
                yield "a test whose outcome is fixed"
    yield from _unused(code)


def _asks_about_another_cell(tests: Sequence[Node]) -> bool:
    sides = [parts(test)[0] for test in tests if operator_of(test)]
    read = [list(map(squeezed, shapes.indexing(each)[1])) for each in sides]
    asked = [list(map(squeezed, parts(each))) for each in sides if each.type == "tuple"]
    return any(len(each) == 2 for each in read) and any(each not in read for each in asked)


def _unused(code: Code) -> Iterator[str]:
    variables = Scope(code).variables
    given = {each.name for each in variables} - code.stored
    parameters = {text_of(each) for each in given if shapes.function_of(each)}
    stores = (each.target for each in code.bindings if each.operator.type in ("=", ":="))
    written = {shapes.indexing(each)[0] for each in stores}
    names = code.of_type("identifier", "field_identifier", "property_identifier")
    reads = Counter(text_of(each) for each in names if each not in given and each not in written)
    for name in {text_of(each.name) for each in variables} - {*code.signature.inputs, *parameters}:
        if not reads[name]:
            yield "a variable that is never read"
    for name in filter(None, map(name_of, code.functions)):
        if reads[name] <= 1:
            yield "a function that is never called"


def removals_around(edit: Edit, others: Sequence[Edit]) -> list[Edit]:
    """The edits that remove the whole test or statement which this one changes.

    If one of those passes too, it was never needed, and this edit may only switch it off.
    """
    start, end = edit.changes[0][0], edit.changes[-1][1]
    if edit.cost <= Cost.LIKELY or start == end or not edit.changes[0][2]:
        return []
    removals = (each for each in others if len(each.changes) == 1 and not each.changes[0][2])
    return [e for e in removals if e.changes[0][0] <= start and end <= e.changes[0][1]][:3]
