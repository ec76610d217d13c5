"""A statement that should not be there, belongs somewhere else, or leaves in the wrong way."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import EXITS
from judge.diagnosis.syntax.writing import replace
from judge.languages.outline import LOOPS
from judge.model.repair import Concern, Cost

_TOO_EARLY = "comes too early: something below it has to happen first"
_TOO_LATE = "comes too late: it has to happen before something above it"


def removals(editor: Editor) -> Edits:
    """What is left may not be an empty branch, so a branch goes with its only statement."""
    remove, leaves = editor.write.remove, "leaves in a case in which it should go on"
    for block in (each for each in editor.code.blocks if len(each) > 1):
        for statement in block:
            inner = shapes.statements_in(shapes.body_of(statement))
            if statement.type in EXITS or (inner and inner[-1].type in EXITS):
                cost = Cost.PLAIN if _stops_at_a_find(editor, statement) else Cost.POSSIBLE
                yield edit(statement, leaves, cost, remove(statement), concern=Concern.EARLY_EXIT)
            elif editor.is_simple(statement) or statement.type == "if_statement":
                complaint = "does something that should not be done there"
                yield edit(statement, complaint, Cost.UNLIKELY, remove(statement))


def _stops_at_a_find(editor: Editor, statement: Node) -> bool:
    """Whether a search returns as soon as it has recorded what a node of a tree holds."""
    code, holder = editor.code, _holder(editor, statement)
    condition = holder and holder.type == "if_statement" and shapes.condition_of(holder)
    if not (holder and condition and statement.type in EXITS and code.is_in_a_search(statement)):
        return False
    adding = (call.node for call in code.calls if call.name.lower() in shapes.ADDING)
    is_recorded = any(code.statement_of(each) in code.siblings(statement) for each in adding)
    tested = map(editor.types.of, shapes.names_in(condition))
    return is_recorded and any(map(editor.is_a_node, tested))


def exits(editor: Editor) -> Edits:
    write = editor.write
    for block in editor.code.blocks:
        holder, last = editor.holder(block), block[-1]
        ways = editor.exits(last)
        if shapes.loop_of(last):
            ways.append(write.ended("break"))
        for way in ways:
            if last.type in EXITS:
                complaint = f"uses {quoted(last)}, which is the wrong way out here"
                yield edit(last, complaint, Cost.POSSIBLE, replace(last, way))
            elif holder.type in shapes.BRANCHES:
                complaint = "goes on after this case, where it should stop"
                yield edit(holder, complaint, Cost.UNLIKELY, write.after(last, way))
                if editor.is_simple(last):
                    complaint = "handles a case in which the function should give up"
                    yield edit(last, complaint, Cost.UNLIKELY, write.instead(last, way))


def moves(editor: Editor) -> Edits:
    write = editor.write
    for block in (each for each in editor.code.blocks if len(each) > 1):
        for place, statement in enumerate(block):
            if not editor.is_simple(statement) and statement.type != "if_statement":
                continue
            words = shapes.words_in(statement)
            may_declare = "=" in words or shapes.is_a_declaration(statement)
            for anchor, is_after, complaint, cost in _places(editor, block, place):
                if may_declare or editor.scope.can_use(statement, anchor, is_after):
                    put = write.after if is_after else write.before
                    changes = write.remove(statement), put(anchor, write.alone(statement))
                    yield edit(statement, complaint, cost, *changes)


def _holder(editor: Editor, statement: Node) -> Node | None:
    """The loop or the branch that it is in."""
    return next(iter(editor.code.statements_around(statement)), None)


def _places(editor: Editor, block: list[Node], place: int) -> Iterator[tuple[Node, bool, str, int]]:
    """Each is a statement, whether to go after it, what was wrong, and the cost."""
    statement = block[place]
    for other, sibling in enumerate(block):
        distance, is_later = abs(other - place), other > place
        is_near = 0 < distance <= 4 or (distance and other in (0, len(block) - 1))
        if is_near and (sibling if is_later else statement).type not in EXITS:
            cost = Cost.POSSIBLE if distance <= 2 else Cost.UNLIKELY
            yield sibling, is_later, _TOO_EARLY if is_later else _TOO_LATE, cost
        if distance == 1 or (is_later and distance <= 3):
            for inner, depth in _blocks_within(sibling, is_last=not is_later):
                complaint = f"is outside a {_noun(sibling)} in which it belongs"
                is_after = not is_later and inner[-1].type not in EXITS
                yield inner[0 if is_later else -1], is_after, complaint, Cost.POSSIBLE + depth
    for depth, outer in enumerate(editor.code.statements_around(statement)[:2]):
        complaint = f"is inside a {_noun(outer)} in which it does not belong"
        is_last, is_first = place == len(block) - 1, place == 0
        yield outer, True, complaint, (Cost.LIKELY if is_last else Cost.UNLIKELY) + depth
        if statement.type not in EXITS:
            yield outer, False, complaint, (Cost.POSSIBLE if is_first else Cost.UNLIKELY) + depth


def _noun(statement: Node) -> str:
    return "loop" if statement.type in LOOPS else "branch"


def _blocks_within(
    statement: Node, is_last: bool, depth: int = 0
) -> Iterator[tuple[list[Node], int]]:
    """Its own, and those that open with it or close with it."""
    is_compound = statement.type in LOOPS or statement.type == "if_statement"
    inner = shapes.statements_in(shapes.body_of(statement)) if is_compound else []
    if inner and depth < 2:
        yield inner, depth
        yield from _blocks_within(inner[-1 if is_last else 0], is_last, depth + 1)


KINDS = moves, exits, removals
