"""A check that is missing: of the bounds, of a cell, or of how far a path has come."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.checks import Check, added_to, compared, guarding, wrapping
from judge.diagnosis.repair.edits.editor import Cell, Editor, Edits
from judge.diagnosis.repair.edits.results import absence_tests
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import EXITS, ORDERINGS, operator_of, parts, squeezed
from judge.languages.parsing import text_of
from judge.model.repair import Concern


def cell_checks(editor: Editor) -> Edits:
    """Each pair of indexes is checked where it is first used."""
    seen: set[tuple[object, ...]] = set()
    for cell in editor.cells:
        statement, loop = editor.code.statement_of(cell.node), shapes.loop_of(cell.node)
        is_scanned = (
            loop and cell.column in shapes.words_in(loop)[:5] and not editor.code.searches_in(loop)
        )
        pair = loop or shapes.function_of(cell.node), cell.row, cell.column
        if not statement or is_scanned or (*pair, cell.grid) in seen:
            continue
        checks = [] if pair in seen else [*_bounds(editor, cell), *_visits(editor, cell, statement)]
        seen |= {pair, (*pair, cell.grid)}
        branches = _branches_about(editor, cell)
        for check in *checks, *_contents(editor, cell, statement):
            for branch in branches:
                has_its_like = check.comes_first and {*ORDERINGS} & {
                    *shapes.words_in(shapes.condition_of(branch) or branch)
                }
                yield from added_to(
                    editor, branch, check._replace(cost=check.cost - 1.2 * bool(has_its_like))
                )
            for anchor in (
                statement,
                *(() if check.comes_first else _after_the_guards(editor, branches)),
            ):
                yield from guarding(editor, anchor, check)


def _branches_about(editor: Editor, cell: Cell) -> list[Node]:
    function = shapes.function_of(cell.node)
    return [
        branch
        for branch in editor.code.of_type("if_statement")
        if shapes.function_of(branch) == function
        and {cell.row, cell.column} & set(shapes.words_in(branch))
        and editor.scope.can_use(cell.node, branch)
    ][:3]


def _after_the_guards(editor: Editor, branches: list[Node]) -> Iterator[Node]:
    for branch in branches:
        siblings = editor.code.siblings(branch)
        yield from siblings[siblings.index(branch) + 1 :][:1] if branch in siblings else ()


def _bounds(editor: Editor, cell: Cell) -> Iterator[Check]:
    dialect = editor.dialect
    rows, columns = (_length(editor, each, cell.node) for each in (cell.grid, f"{cell.grid}[0]"))
    low = [(f"{name} < 0", f"{name} >= 0") for name in (cell.row, cell.column)]
    high = [(f"{a} >= {b}", f"{a} < {b}") for a, b in ((cell.row, rows), (cell.column, columns))]
    for tests in *([each] for each in low + high), low, high, low + high:
        is_low = set(tests) <= set(low)
        what = (
            "below 0" if is_low else "past the end" if set(tests) <= set(high) else "off the board"
        )
        fails = f" {dialect.either} ".join(each for each, _ in tests)
        holds = f" {dialect.both} ".join(each for _, each in tests)
        concern = Concern.LOWER_BOUND if is_low else None
        yield Check(
            fails,
            holds,
            f"lets through an index that is {what}",
            2.4 + len(tests) / 10,
            concern,
            True,
        )


def _length(editor: Editor, of: str, at: Node) -> str:
    """By the file's own name for it, if it has one."""
    written = editor.dialect.lengths[0].format(of)
    named = (
        b.target for b in editor.code.bindings if squeezed(b.value) == written.removeprefix("(int)")
    )
    return next(
        (text_of(name) for name in named if text_of(name) in editor.scope.values(at)), written
    )


def _visits(editor: Editor, cell: Cell, at: Node) -> Iterator[Check]:
    code, dialect = editor.code, editor.dialect
    again = "does not check whether the cell has been visited"
    for binding in code.bindings:
        whole, indexes = shapes.indexing(binding.target)
        if (
            len(indexes) == 2
            and editor.scope.can_use(whole, at)
            and not shapes.names_in(binding.value)
        ):
            name = editor.renamed(
                binding.target, dict(zip(map(text_of, indexes), cell[2:], strict=True))
            )
            if (value := text_of(binding.value)) == dialect.true:
                yield Check(name, dialect.negation + name, again, 2, Concern.MARK)
            elif value != dialect.false:
                yield compared(editor, name, value, again, 2.2)._replace(concern=Concern.MARK)
    tracked = editor.marks.looked_in | {effect.subject for effect in editor.marks.effects}
    for _, receiver, method, given in code.calls:
        if method.lower() not in ADDING or not receiver or len(given) != 1:
            continue
        used = [text_of(name) for name in shapes.names_in(given[0]) if editor.scope.is_number(name)]
        names = {used[0]: cell.row, used[-1]: cell.column} if used[1:] else {}
        for absent in absence_tests(editor, receiver, editor.renamed(given[0], names)):
            present = absent[1:] if dialect.has_braces else absent.replace(" not in ", " in ")
            if names or receiver in tracked:
                yield Check(present, absent, again, 2.2, Concern.MARK)


def _contents(editor: Editor, cell: Cell, at: Node) -> Iterator[Check]:
    """Of the board too, if the file reads only a table of the same shape there."""
    values = [editor.dialect.letter.format(each) for each in editor.constants.letters]
    if editor.holds_numbers:
        values += (str(each) for each in editor.constants.numbers if -1 <= each <= 2)
    unread = set(editor.grids) - {each.grid for each in editor.cells_at(at)}
    boards = sorted(unread.intersection(editor.scope.visible(at)))
    for name in text_of(cell.node), *(f"{each}[{cell.row}][{cell.column}]" for each in boards):
        for value in values:
            check = compared(editor, name, value, "does not check what the cell holds", 3.3)
            yield from (check, check._replace(fails=check.holds, holds=check.fails))


def step_checks(editor: Editor) -> Edits:
    """For a search that checks the bounds before each of its calls."""
    for call in editor.code.searches:
        statement = editor.code.statement_of(call.node)
        stepped = [each for each in call.arguments if operator_of(each) in ("+", "-")]
        for cell in editor.cells_at(call.node) if statement and editor.is_simple(statement) else ():
            for step in (each for each in stepped if text_of(parts(each)[0]) in cell[2:]):
                assert statement
                of = cell.grid if text_of(parts(step)[0]) == cell.row else f"{cell.grid}[0]"
                is_back = operator_of(step) == "-"
                holds = f"{text_of(step)} {'>= 0' if is_back else '< ' + _length(editor, of, step)}"
                concern = Concern.LOWER_BOUND if is_back else None
                check = Check("", holds, "steps off the board", 3.5, concern)
                yield from wrapping(editor, statement, check)


def count_checks(editor: Editor) -> Edits:
    """Arriving is not enough where every cell must have been visited on the way."""
    code, scope = editor.code, editor.scope
    counters = {e.subject for e in editor.marks.effects if e.subject in scope.numbers}
    for call in code.searches:
        counters.update(text_of(parts(each)[0]) for each in call.arguments if operator_of(each))
    counters -= {name for cell in editor.cells for name in cell[2:]}
    for branch in code.of_type("if_statement"):
        condition, body = shapes.condition_of(branch), shapes.statements_in(shapes.body_of(branch))
        if not condition or not body or not {"==", "==="} & set(shapes.words_in(condition)):
            continue
        values = [name for name in scope.values(branch) if name in scope.numbers]
        totals = [name for name in values if name not in {n for c in editor.cells for n in c[2:]}]
        tests = [
            (name, end)
            for name in counters.intersection(values)
            for end in ("0", "1", "-1", *totals)
        ]
        for template in editor.dialect.lengths[-1:]:
            sizes = [template.format(e.subject) for e in editor.marks.effects if not e.target]
            tests += ((size, end) for size in dict.fromkeys(sizes) for end in ("0", "1", *totals))
        for name, end in sorted(tests):
            differs = compared(
                editor, name, end, "counts a path without checking how much it has covered", 3.2
            )
            check = differs._replace(
                fails=differs.holds, holds=differs.fails, concern=Concern.COUNT_CHECK
            )
            if body[0].type in EXITS:
                yield from guarding(editor, body[0], check._replace(cost=2.8))
            else:
                yield from wrapping(editor, body[0], check)


KINDS = cell_checks, step_checks, count_checks
