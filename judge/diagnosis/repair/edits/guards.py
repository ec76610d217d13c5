"""A check that is missing: of the bounds, of a cell, of a count, or of a node."""

from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Cell, Editor, Edits, edit, quoted
from judge.diagnosis.repair.edits.results import absence_tests, flags
from judge.diagnosis.repair.marks import ADDING, REMOVING
from judge.diagnosis.repair.shapes import EXITS, contains, operator_of, parts, squeezed
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern


class Check(NamedTuple):
    fails: str
    holds: str
    complaint: str
    cost: float
    concern: Concern | None = None
    comes_first: bool = False


def cell_checks(editor: Editor) -> Edits:
    code = editor.code
    seen: set[tuple[Node | None, str, str]] = set()
    for cell in editor.cells:
        statement, function = code.statement_of(cell.node), shapes.function_of(cell.node)
        loop = shapes.loop_of(cell.node)
        is_scanned = (
            loop and cell.column in shapes.words_in(loop)[:5] and not code.searches_in(loop)
        )
        if not statement or (loop or function, cell.row, cell.column) in seen or is_scanned:
            continue
        seen.add((loop or function, cell.row, cell.column))
        users = [
            n
            for n in code.of_type("if_statement")
            if shapes.function_of(n) == function
            and {cell.row, cell.column} & set(shapes.words_in(n))
            and editor.scope.can_use(cell.node, n)
        ]
        for check in *_bounds(editor, cell), *_visits(editor, cell, statement):
            for branch in users[:3]:
                yield from _added_to(editor, branch, check)
            anchors = (
                [statement] if check.comes_first else [statement, *_after_the_guards(editor, users)]
            )
            for anchor in anchors:
                yield from _guarding(editor, anchor, check)


def _after_the_guards(editor: Editor, branches: list[Node]) -> Iterator[Node]:
    for branch in branches[:3]:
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
                yield _compared(editor, name, value, again, 2.2)._replace(concern=Concern.MARK)
    for call in code.calls:
        if call.name.lower() in ADDING and call.receiver and len(call.arguments) == 1:
            key = call.arguments[0]
            used = [text_of(name) for name in shapes.names_in(key) if editor.scope.is_number(name)]
            text = (
                editor.renamed(key, dict(zip((used[0], used[-1]), cell[2:], strict=True)))
                if used[1:]
                else text_of(key)
            )
            for absent in (
                absence_tests(editor, call.receiver, text)
                if used[1:]
                or call.receiver in editor.marks.looked_in
                or any(e.subject == call.receiver for e in editor.marks.effects)
                else ()
            ):
                present = absent[1:] if dialect.has_braces else absent.replace(" not in ", " in ")
                yield Check(present, absent, again, 2.2, Concern.MARK)
    name, wrong = text_of(cell.node), "does not check what the cell holds"
    values = [dialect.letter.format(each) for each in editor.constants.letters]
    values += (
        str(each) for each in editor.constants.numbers if -1 <= each <= 2 and _holds_numbers(editor)
    )
    for value in values:
        check = _compared(editor, name, value, wrong, 3.3)
        yield from (check, check._replace(fails=check.holds, holds=check.fails))


def _holds_numbers(editor: Editor) -> bool:
    return any(
        each.is_grid and each.leaf.kind == "int" for each in editor.code.signature.inputs.values()
    )


def _compared(editor: Editor, name: str, value: str, complaint: str, cost: float) -> Check:
    dialect = editor.dialect
    return Check(
        f"{name} {dialect.equal} {value}", f"{name} {dialect.unequal} {value}", complaint, cost
    )


def _added_to(editor: Editor, branch: Node, check: Check) -> Edits:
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


def _guarding(editor: Editor, statement: Node, check: Check) -> Edits:
    write = editor.write
    for place, way in enumerate(editor.exits(statement)):
        change = write.before(statement, write.when(check.fails, way))
        yield edit(
            statement, check.complaint, check.cost + 0.5 + place, change, concern=check.concern
        )


def _wrapping(editor: Editor, statement: Node, check: Check) -> Edits:
    write = editor.write
    change = write.instead(statement, write.when(check.holds, write.alone(statement)))
    yield edit(statement, check.complaint, check.cost, change, concern=check.concern)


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
                yield from _wrapping(editor, statement, check)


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
            differs = _compared(
                editor, name, end, "counts a path without checking how much it has covered", 3.2
            )
            check = differs._replace(
                fails=differs.holds, holds=differs.fails, concern=Concern.COUNT_CHECK
            )
            if body[0].type in EXITS:
                yield from _guarding(editor, body[0], check._replace(cost=2.8))
            else:
                yield from _wrapping(editor, body[0], check)


def node_checks(editor: Editor) -> Edits:
    code, dialect = editor.code, editor.dialect
    same, other = ("==", "!=") if dialect.has_braces else ("is", "is not")
    for binding in code.bindings:
        statement, value, name = (
            code.statement_of(binding.node),
            binding.value,
            text_of(binding.target),
        )
        if (
            not statement
            or not editor.is_simple(statement)
            or name not in editor.nodes_at(statement, True)
        ):
            continue
        absent = f"goes on where there is no such node as {quoted(value)}"
        if value.type in shapes.INDEXING:
            key = text_of(shapes.indexing(value)[1][-1])
            tests = [*absence_tests(editor, text_of(parts(value)[0]), key)]
            for test in *tests, *[f"{text_of(value)} == {dialect.null}"] * dialect.has_braces:
                yield from _guarding(editor, statement, Check(test, "", absent, 2.4))
        if value.type in shapes.INDEXING or value.type in shapes.CALLS:
            unchecked = f"uses {quoted(binding.target)}, which may be {dialect.null}"
            check = Check(
                f"{name} {same} {dialect.null}",
                f"{name} {other} {dialect.null}",
                unchecked,
                2.4,
                None,
                True,
            )
            siblings = code.siblings(statement)
            for user in [
                n for n in siblings[siblings.index(statement) + 1 :] if name in shapes.words_in(n)
            ][:1]:
                if given := shapes.returned(user):
                    yield edit(
                        user,
                        unchecked,
                        2,
                        replace(given, f"{check.holds} {dialect.both} {text_of(given)}"),
                    )
                yield from _added_to(editor, user, check)
                yield from _guarding(editor, user, check)


def pruning_checks(editor: Editor) -> Edits:
    """A branch of a trie is spent only if it has no children and holds no word."""
    code, dialect = editor.code, editor.dialect
    members = {
        text_of(n)[len(text_of(n.children[0])) :]
        for n in code.of_type(*shapes.MEMBERS)
        if n.parent
        and (
            n.parent.type in shapes.INDEXING
            or n.parent.type in shapes.MEMBERS
            or n.parent.type == "method_invocation"
        )
    }
    for effect in editor.marks.effects:
        statement = effect.statement
        words = {word.lower() for word in shapes.words_in(statement)}
        if not words & {*REMOVING, "del", dialect.null.lower()} or editor.marks.undoing(effect):
            continue
        complaint = "prunes a branch that may still lead to a word"
        names = editor.nodes_at(statement)
        tests = [
            empty.format(name + member)
            for name in names
            for member in ("", *sorted(members))
            for empty in dialect.is_empty
        ]
        for flag in flags(editor, statement):
            tests += [
                dialect.negation + flag,
                *[f"{flag} == {dialect.null}"] * bool(dialect.switch),
            ]
        holder = statement.parent and code.statement_of(statement.parent)
        for check in (Check("", test, complaint, 3.4) for test in dict.fromkeys(tests)):
            if holder and holder.type == "if_statement":
                yield from _added_to(editor, holder, check)
            else:
                yield from _wrapping(editor, statement, check)


def length_checks(editor: Editor) -> Edits:
    """Words that are too short to count."""
    least = [each for each in editor.constants.numbers if 2 <= each <= 3]
    for loop in editor.code.of_type(*LOOPS) if least else ():
        body = shapes.statements_in(shapes.body_of(loop))
        names = [
            text_of(v.name)
            for v in editor.scope.variables
            if contains(loop, v.name) and body and v.name.end_byte < body[0].start_byte
        ]
        if (
            "word" not in squeezed(loop)[:40].lower()
            or not any(
                n.type in LOOPS or n.type in shapes.CALLS for n in walk(body[0] if body else loop)
            )
            and len(body) < 2
        ):
            continue
        for name in names[-1:]:
            for template in editor.dialect.lengths:
                for bound in least:
                    test = f"{template.format(name)} < {bound}"
                    change = editor.write.before(
                        body[0], editor.write.when(test, editor.write.ended("continue"))
                    )
                    yield edit(loop, "takes every word, however short", 3, change)


KINDS = cell_checks, step_checks, count_checks, node_checks, pruning_checks, length_checks
