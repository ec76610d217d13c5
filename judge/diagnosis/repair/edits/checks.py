"""The ways to put a missing check into the code."""

from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.repair.shapes import EXITS, operator_of
from judge.diagnosis.repair.writing import replace
from judge.languages.parsing import text_of
from judge.model.repair import Concern


class Check(NamedTuple):
    fails: str
    holds: str
    complaint: str
    cost: float
    concern: Concern | None = None
    comes_first: bool = False


def compared(editor: Editor, name: str, value: str, complaint: str, cost: float) -> Check:
    dialect = editor.dialect
    return Check(
        f"{name} {dialect.equal} {value}", f"{name} {dialect.unequal} {value}", complaint, cost
    )


def added_to(editor: Editor, branch: Node, check: Check) -> Edits:
    """To the condition of a branch that gives up, or of one that goes on."""
    condition, body = shapes.condition_of(branch), shapes.statements_in(shapes.body_of(branch))
    if not condition or not body:
        return
    dialect, operator = editor.dialect, operator_of(condition)
    gives_up = body[-1].type in EXITS and text_of(shapes.returned(body[-1])) not in (
        dialect.true,
        "1",
    )
    ways = [(check.fails, dialect.either)] if gives_up else []
    ways += [(check.holds, dialect.both)] if not gives_up or body[1:] else []
    for test, word in ways:
        is_looser = word == dialect.both and operator == dialect.either
        old = f"({text_of(condition)})" if is_looser else text_of(condition)
        orders = [f"{test} {word} {old}"] if check.comes_first else [f"{old} {word} {test}"]
        terms = shapes.operands(condition) if operator == word and not check.comes_first else []
        changes = [replace(condition, text) for text in orders]
        changes += (replace(last, f"{test} {word} {text_of(last)}") for last in terms[-1:])
        for change in changes:
            yield edit(condition, check.complaint, check.cost, change, concern=check.concern)


def guarding(editor: Editor, statement: Node, check: Check) -> Edits:
    write = editor.write
    for place, way in enumerate(editor.exits(statement)):
        change = write.before(statement, write.when(check.fails, way))
        yield edit(
            statement, check.complaint, check.cost + 0.5 + place, change, concern=check.concern
        )


def wrapping(editor: Editor, statement: Node, check: Check) -> Edits:
    write = editor.write
    change = write.instead(statement, write.when(check.holds, write.alone(statement)))
    yield edit(statement, check.complaint, check.cost, change, concern=check.concern)
