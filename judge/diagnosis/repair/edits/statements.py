"""A statement that should not be there, or belongs somewhere else."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import EXITS, parts
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of
from judge.model.repair import Concern

_CACHES = "memo", "cache", "dp", "failed", "dead"
_TOO_EARLY = "comes too early: something below it has to happen first"
_TOO_LATE = "comes too late: something above it depends on it"
_TOO_SOON = "stops too soon: there is more to be done after it"


def removals(editor: Editor) -> Edits:
    for statement in editor.code.statements:
        inner = shapes.statements_in(shapes.body_of(statement))
        is_an_exit = statement.type in EXITS or (inner and inner[-1].type in EXITS)
        is_a_lookup = is_an_exit and any(word in text_of(statement).lower() for word in _CACHES)
        change = editor.write.remove(statement)
        if is_a_lookup and inner:
            complaint = "reuses an earlier result, which was worked out on another path"
            yield edit(statement, complaint, 2, change, concern=Concern.CACHE)
        elif is_an_exit:
            yield edit(statement, _TOO_SOON, 1.8, change, concern=Concern.EARLY_EXIT)
        elif editor.is_simple(statement) or statement.type == "if_statement":
            yield edit(statement, "does something that should not be done there", 2.4, change)
        if (
            statement.type == "return_statement"
            and len(siblings := editor.code.siblings(statement)) > 1
        ):
            both = editor.write.remove(*siblings[-2:]) if siblings[-1] == statement else None
            yield edit(statement, _TOO_SOON, 2.6, both, concern=Concern.EARLY_EXIT)


def unreachable(editor: Editor) -> Edits:
    for block in editor.blocks:
        for leaving, after in pairwise(block):
            if leaving.type in EXITS:
                changes = (
                    editor.write.remove(after),
                    editor.write.before(leaving, editor.write.alone(after)),
                )
                yield edit(
                    after, "can never run, since the statement before it leaves", 0, *changes
                )


def other_exits(editor: Editor) -> Edits:
    for statement in editor.code.statements:
        if statement.type in EXITS and shapes.loop_of(statement):
            for way in *editor.exits(statement), editor.write.ended("break"):
                complaint = f"uses {quoted(statement.children[0])}, which is the wrong way out here"
                yield edit(statement, complaint, 1.6, replace(statement, way))


def moves(editor: Editor) -> Edits:
    write = editor.write
    for statement in editor.code.statements:
        text = write.alone(statement)
        is_small = editor.is_simple(statement) or statement.type == "if_statement"
        words = shapes.words_in(statement)
        may_declare = "=" in words or ":=" in words or "decl" in statement.type
        for anchor, is_after, complaint, cost in _places(editor, statement) if is_small else ():
            if not may_declare and not editor.scope.can_use(statement, anchor, is_after):
                continue
            insertion = (write.after if is_after else write.before)(anchor, text)
            yield edit(statement, complaint, cost, write.remove(statement), insertion)


def _places(editor: Editor, statement: Node) -> Iterator[tuple[Node, bool, str, float]]:
    """Each is a statement, whether to go after it, what was wrong, and the cost."""
    siblings = editor.code.siblings(statement)
    place = siblings.index(statement)
    for other, sibling in enumerate(siblings):
        distance = abs(other - place)
        if 0 < distance <= 4 or (distance and other in (0, len(siblings) - 1)):
            is_later = other > place
            if not (is_later and sibling.type in EXITS) and (
                is_later or statement.type not in EXITS
            ):
                complaint = _TOO_EARLY if is_later else _TOO_LATE
                yield sibling, is_later, complaint, min(1.4 + 0.6 * distance, 3.6)
        if distance == 1 or (other > place and distance <= 3):
            for inner, depth in _blocks_within(sibling, is_last=other < place):
                kind = "loop" if sibling.type in LOOPS else "branch"
                complaint = f"is outside a {kind} in which it belongs"
                is_after = other < place and inner[-1].type not in EXITS
                yield (
                    inner[-1 if other < place else 0],
                    is_after,
                    complaint,
                    2 + 0.4 * (depth + distance),
                )
    outer = statement
    for depth in range(2):
        holder = editor.code.statement_of(outer.parent) if outer.parent else None
        if not holder or shapes.function_of(holder) != shapes.function_of(statement):
            break
        kind = "loop" if holder.type in LOOPS else "branch"
        complaint = f"is inside a {kind} in which it does not belong"
        is_last = place == len(siblings) - 1
        yield holder, True, complaint, (1.6 if is_last else 3) + depth
        if statement.type not in EXITS:
            yield holder, False, complaint, (2.2 if place == 0 else 3.2) + depth
        outer = holder


def _blocks_within(
    statement: Node, is_last: bool, depth: int = 0
) -> Iterator[tuple[list[Node], int]]:
    """Its own, and those that open with it or close with it."""
    is_compound = statement.type in LOOPS or statement.type == "if_statement"
    inner = shapes.statements_in(shapes.body_of(statement)) if is_compound else []
    if inner and depth < 2:
        yield inner, depth
        yield from _blocks_within(inner[-1 if is_last else 0], is_last, depth + 1)


def dedents(editor: Editor) -> Edits:
    """Several statements at the end of a block, which belong after it."""
    write = editor.write
    for block in editor.blocks:
        holder = editor.code.statement_of(block[0].parent) if block[0].parent else None
        if not holder or shapes.function_of(holder) != shapes.function_of(block[0]):
            continue
        for start in range(1, len(block) - 1):
            lines = "\n".join(map(write.alone, block[start:]))
            complaint = "and those after it are inside a block in which they do not belong"
            changes = write.remove(*block[start:]), write.after(holder, lines)
            yield edit(block[start], complaint, 3, *changes)
    for statement in editor.code.statements:
        inner = shapes.statements_in(shapes.body_of(statement))
        later = editor.code.siblings(statement)
        later = later[later.index(statement) + 1 :]
        if statement.type in LOOPS and inner and parts(statement) and len(later) > 1:
            lines = "\n".join(map(write.alone, later[:2]))
            complaint = "and the next are outside a loop in which they belong"
            yield edit(
                later[0], complaint, 4, write.remove(*later[:2]), write.after(inner[-1], lines)
            )


KINDS = removals, unreachable, other_exits, moves, dedents
