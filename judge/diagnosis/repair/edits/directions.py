"""A direction that is missing from a search, or does not belong in it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import operator_of, parts
from judge.diagnosis.syntax.writing import Change, replace, with_parts
from judge.languages.parsing import text_of
from judge.model.repair import Concern, Cost

Direction = tuple[int, int]
Pairs = Sequence[Sequence[Node]]
"""The syntax of the row and of the column, for each direction."""

_EIGHT = [(r, c) for r, c in product((-1, 0, 1), repeat=2) if r or c]
_FOUR = [(r, c) for r, c in _EIGHT if not (r and c)]
_LACKING, _SPARE = "leaves out a direction", "has a direction in which no step is allowed"


def _offset(node: Node) -> tuple[str, int] | None:
    """For `r - 1`, ("r", -1). For `1`, ("", 1)."""
    if (number := shapes.number_in(node)) in (-1, 0, 1):
        return "", number or 0
    if operator_of(node) in ("+", "-") and text_of(parts(node)[-1]) == "1":
        return text_of(parts(node)[0]), int(f"{operator_of(node)}1")
    return (text_of(node), 0) if node.type == "identifier" else None


def _stepping(editor: Editor, model: Node, pair: Sequence[Node], step: Direction) -> str:
    """The text of one step's code, made to take another."""
    texts = {}
    for node, amount in zip(pair, step, strict=True):
        name, _ = _offset(node) or ("", 0)
        stepped = editor.write.plus(name, "+" if amount > 0 else "-") if amount else name
        texts[node] = stepped if name else str(amount)
    return with_parts(model, texts)


def _steps(pairs: Pairs) -> list[Direction] | None:
    offsets = [[_offset(node) for node in pair] for pair in pairs]
    steps = [(row[1], column[1]) for row, column in offsets if row and column]
    return steps if len(steps) == len(pairs) > 1 and (0, 0) not in steps else None


def _missing(steps: Sequence[Direction]) -> Iterator[tuple[list[Direction], int]]:
    for wanted in _FOUR, _EIGHT:
        if lacking := [step for step in wanted if step not in steps]:
            yield lacking, Cost.LIKELY if wanted is _FOUR or len(steps) > 4 else Cost.POSSIBLE


def _repeated(editor: Editor, items: Sequence[Node], pairs: Pairs, steps: list[Direction]) -> Edits:
    """Or that is diagonal, where all the others are straight."""
    for place, (item, pair, step) in enumerate(zip(items, pairs, steps, strict=True)):
        is_odd = [each for each in steps if each not in _FOUR] == [step]
        if is_odd or step in steps[:place]:
            complaint = "takes one diagonal step" if is_odd else "goes in one direction twice"
            for lacking, _ in _missing(steps):
                change = replace(item, _stepping(editor, item, pair, lacking[0]))
                yield edit(item, complaint, Cost.PLAIN, change)


def listed_directions(editor: Editor) -> Edits:
    for group in editor.code.of_type(*shapes.GROUPS):
        items = parts(group)
        pairs = [parts(n if n.type in shapes.GROUPS else [n, *parts(n)][-1]) for n in items]
        if not all(len(pair) == 2 for pair in pairs) or not (steps := _steps(pairs)):
            continue
        yield from _repeated(editor, items, pairs, steps)
        comma = "," if items[1].start_byte == items[0].end_byte + 1 else ", "
        for lacking, cost in _missing(steps):
            more = "".join(comma + _stepping(editor, items[-1], pairs[-1], s) for s in lacking)
            change = items[-1].end_byte, items[-1].end_byte, more
            yield edit(group, _LACKING, cost, change, concern=Concern.DIRECTIONS)
        if straight := [text_of(n) for n, step in zip(items, steps, strict=True) if step in _FOUR]:
            change = items[0].start_byte, items[-1].end_byte, comma.join(straight)
            yield edit(group, _SPARE, Cost.LIKELY, change, concern=Concern.DIRECTIONS)


def called_directions(editor: Editor) -> Edits:
    """As four calls, one for each."""
    complaint = f"is the last of its calls, and {_LACKING}"
    for _, group in groupby(editor.code.own_calls, lambda c: (shapes.function_of(c.node), c.name)):
        calls = list(group)
        for place in range(min(len(call.arguments) for call in calls) - 1):
            pairs, last = [call.arguments[place : place + 2] for call in calls], calls[-1].node
            if (steps := _steps(pairs)) and len(set(steps)) > 1:
                yield from _repeated(editor, [call.node for call in calls], pairs, steps)
                spare = [c.node for c, step in zip(calls, steps, strict=True) if step not in _FOUR]
                if spare and all(editor.code.statement_of(each) == each.parent for each in spare):
                    changes = (editor.write.remove(each.parent or each) for each in spare)
                    yield edit(spare[0], _SPARE, Cost.LIKELY, *changes, concern=Concern.DIRECTIONS)
                for lacking, cost in _missing(steps):
                    for change in _more_calls(editor, last, pairs[-1], lacking):
                        yield edit(last, complaint, cost, change, concern=Concern.DIRECTIONS)


def _more_calls(
    editor: Editor, last: Node, pair: Sequence[Node], steps: list[Direction]
) -> Iterator[Change]:
    statement, holder = editor.code.statement_of(last), last.parent
    texts = [_stepping(editor, last, pair, step) for step in steps]
    if holder and (operator := operator_of(holder)):
        yield replace(last, f" {operator} ".join([text_of(last), *texts]))
    elif holder and len(editor.code.searches_in(holder)) > 1:
        yield replace(last, ", ".join([text_of(last), *texts]))
    if statement and len(editor.code.searches_in(statement)) <= 1:
        lines = "\n".join(_stepping(editor, statement, pair, step) for step in steps)
        indent = editor.write.indent(statement)
        yield editor.write.after(statement, lines.replace(f"\n{indent}", "\n"))


KINDS = listed_directions, called_directions
