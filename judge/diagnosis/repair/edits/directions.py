"""A direction that is missing from a search, or does not belong in it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.repair.shapes import operator_of, parts
from judge.diagnosis.repair.writing import Change, replace, with_parts
from judge.languages.parsing import text_of
from judge.model.repair import Concern

Step = tuple[int, int]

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


def _stepping(editor: Editor, model: Node, pair: Sequence[Node], step: Step) -> str:
    """The text of one step's code, made to take another."""
    texts = {}
    for node, amount in zip(pair, step, strict=True):
        name, _ = _offset(node) or ("", 0)
        stepped = editor.write.plus(name, "+" if amount > 0 else "-") if amount else name
        texts[node] = stepped if name else str(amount)
    return with_parts(model, texts)


def _steps(pairs: Sequence[Sequence[Node]]) -> list[Step] | None:
    offsets = [[_offset(node) for node in pair] for pair in pairs]
    steps = [(row[1], column[1]) for row, column in offsets if row and column]
    return steps if len(steps) == len(pairs) > 1 and (0, 0) not in steps else None


def _missing(steps: Sequence[Step]) -> Iterator[tuple[list[Step], float]]:
    for wanted in _FOUR, _EIGHT:
        if lacking := [step for step in wanted if step not in steps]:
            yield lacking, 0.5 if wanted is _FOUR or len(steps) > 4 else 2


def _repeated(
    editor: Editor, items: Sequence[Node], pairs: Sequence[Sequence[Node]], steps: list[Step]
) -> Edits:
    """Or that is diagonal, where all the others are straight."""
    for place, step in enumerate(steps):
        is_odd = [each for each in steps if each not in _FOUR] == [step]
        for lacking, _ in _missing(steps) if is_odd or step in steps[:place] else ():
            change = replace(
                items[place], _stepping(editor, items[place], pairs[place], lacking[0])
            )
            yield edit(
                items[place],
                "takes one diagonal step" if is_odd else "goes in one direction twice",
                0.2,
                change,
            )


def listed(editor: Editor) -> Edits:
    for group in editor.code.of_type(*shapes.GROUPS):
        items = parts(group)
        pairs = [
            parts(item if item.type in shapes.GROUPS else next(iter(parts(item)[-1:]), item))
            for item in items
        ]
        steps = _steps(pairs) if all(len(pair) == 2 for pair in pairs) else None
        if not steps:
            continue
        yield from _repeated(editor, items, pairs, steps)
        for lacking, cost in _missing(steps):
            more = "".join(f", {_stepping(editor, items[-1], pairs[-1], step)}" for step in lacking)
            change = items[-1].end_byte, items[-1].end_byte, more
            yield edit(group, _LACKING, cost, change, concern=Concern.DIRECTIONS)
        straight = [text_of(item) for item, step in zip(items, steps, strict=True) if step in _FOUR]
        change = items[0].start_byte, items[-1].end_byte, ", ".join(straight)
        yield edit(group, _SPARE, 2, change if straight else None, concern=Concern.DIRECTIONS)


def in_parallel(editor: Editor) -> Edits:
    """As `dr` and `dc` hold them."""
    tables = [
        b.value for b in editor.code.bindings if len(parts(b.value)) > 1 or b.value.child_count
    ]
    tables = [t if t.type in shapes.GROUPS else parts(t)[-1] for t in tables if parts(t)]
    for rows, columns in pairwise(tables):
        pairs = list(zip(parts(rows), parts(columns), strict=False))
        are_numbers = all(shapes.number_in(n) is not None for pair in pairs for n in pair)
        for wanted in (_FOUR, _EIGHT) if are_numbers and len(pairs) > 1 else ():
            changes = (
                (
                    parts(table)[0].start_byte,
                    parts(table)[-1].end_byte,
                    ", ".join(str(s[axis]) for s in wanted),
                )
                for axis, table in enumerate((rows, columns))
            )
            complaint = "and the table beside it do not list the right directions"
            yield edit(rows, complaint, 2.5, *changes, concern=Concern.DIRECTIONS)


def called(editor: Editor) -> Edits:
    """As four calls, one for each."""
    for _, group in groupby(editor.code.own_calls, lambda c: (shapes.function_of(c.node), c.name)):
        calls = list(group)
        for place in range(min(len(call.arguments) for call in calls) - 1):
            pairs = [call.arguments[place : place + 2] for call in calls]
            steps = _steps(pairs)
            yield from _repeated(editor, [call.node for call in calls], pairs, steps or [])
            for lacking, cost in _missing(steps) if steps and len({*steps}) > 1 else ():
                for change in _more_calls(editor, calls[-1].node, pairs[-1], lacking):
                    yield edit(
                        calls[-1].node,
                        f"is the last of its calls, and {_LACKING}",
                        cost,
                        change,
                        concern=Concern.DIRECTIONS,
                    )


def _more_calls(
    editor: Editor, last: Node, pair: Sequence[Node], steps: list[Step]
) -> Iterator[Change]:
    statement, holder = editor.code.statement_of(last), last.parent
    texts = [_stepping(editor, last, pair, step) for step in steps]
    if holder and (operator := operator_of(holder)):
        yield replace(last, f" {operator} ".join([text_of(last), *texts]))
    elif holder and len(editor.code.searches_in(holder)) > 1:
        yield replace(last, ", ".join([text_of(last), *texts]))
    if not statement or editor.code.searches_in(statement)[1:]:
        return
    lines = [
        _stepping(editor, statement, pair, step).replace(
            f"\n{editor.write.indent(statement)}", "\n"
        )
        for step in steps
    ]
    yield editor.write.after(statement, "\n".join(lines))
    guard = statement.parent and editor.code.statement_of(statement.parent)
    for cell in editor.cells_at(last)[:1] if guard and guard.type == "if_statement" else ():
        assert guard
        sizes = [editor.dialect.lengths[0].format(each) for each in (cell.grid, f"{cell.grid}[0]")]
        names = [(_offset(node) or ("", 0))[0] for node in pair]
        tests = (
            f" {editor.dialect.both} ".join(
                f"{name} > 0" if amount < 0 else f"{editor.write.plus(name, '+')} < {size}"
                for name, amount, size in zip(names, step, sizes, strict=True)
                if amount
            )
            for step in steps
        )
        yield editor.write.after(guard, "\n".join(map(editor.write.when, tests, lines)))


KINDS = listed, in_parallel, called
