"""A test that is missing. It is joined to a condition, or guards or encloses a statement."""

from collections.abc import Iterator
from itertools import pairwise, product

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit
from judge.diagnosis.repair.edits.missing_checks import Check, guards_for, of_counts, tests_at
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.shapes import EXITS, contains, operator_of, parts, squeezed
from judge.diagnosis.syntax.writing import replace
from judge.languages import complaints
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of
from judge.model.repair import Concern, Cost


def guards(editor: Editor) -> Edits:
    """Before a cell is read, or a node that may not be there is used."""
    code = editor.code
    for statement, test in guards_for(editor):
        earlier = [n for n in code.siblings(statement) if n.end_byte <= statement.start_byte]
        around, needs = code.statements_around(statement), set(test.needs)
        for holder in statement, *earlier[::-1][:2], *around[:1]:
            if needs.issubset(editor.scope.values(holder)):
                yield from _joined(editor, holder, test, is_first=True)
        outer = (each for each in around if shapes.loop_of(each) == shapes.loop_of(statement))
        for anchor in statement, *[n for n in outer if needs.issubset(editor.scope.values(n))][-1:]:
            yield from _guarded(editor, anchor, test)


def further_tests(editor: Editor) -> Edits:
    write = editor.write
    for statement in editor.code.statements:
        is_a_question = statement.type == "if_statement" or _answer_of(editor, statement)
        is_the_work = _is_first_work(editor, statement) or _counts_one(editor, statement)
        is_an_effect = _records_or_removes(editor, statement)
        if not (is_a_question or is_the_work or is_an_effect):
            continue
        for test in tests_at(editor, statement):
            yield from _joined(editor, statement, test, is_first=False)
            if is_the_work:
                yield from _guarded(editor, statement, test._replace(cost=test.cost + 1))
            if is_an_effect:
                change = write.instead(statement, write.when(test.holds, write.alone(statement)))
                yield edit(statement, test.complaint, test.cost + 1, change, concern=test.concern)


def stopping_tests(editor: Editor) -> Edits:
    """A loop that goes on after something that it uses up has run out."""
    dialect, complaint = editor.dialect, "goes on looping when it should stop"
    for loop in editor.code.of_type(*LOOPS):
        if not (condition := shapes.condition_of(loop)) or operator_of(condition) == dialect.either:
            continue
        used_up = {
            text_of(call.owner)
            for call in editor.code.calls
            if call.owner and call.name.lower() in shapes.REMOVING and contains(loop, call.node)
        }
        tests = [
            _opposite(dialect.negation, is_empty.format(name))
            for name, is_empty in product(sorted(used_up), dialect.is_empty)
            if name not in shapes.words_in(condition)
        ]
        for node, target, operator, _ in editor.code.bindings:
            if operator.type in ("-=", "--") and contains(loop, node):
                tests.append(f"{text_of(target)} > 0")
        for test in tests:
            change = replace(condition, f"{text_of(condition)} {dialect.both} {test}")
            yield edit(condition, complaint, Cost.POSSIBLE, change)


def _opposite(negation: str, test: str) -> str:
    return test.removeprefix(negation) if test.startswith(negation) else f"{negation}({test})"


def base_cases(editor: Editor) -> Edits:
    code, write = editor.code, editor.write
    complaint = "begins a search that misses the case in which it has succeeded"
    for block in code.blocks:
        function, first = editor.holder(block), block[0]
        is_a_search = function in code.functions and code.is_in_a_search(first)
        if is_a_search and editor.types.returned_by(function).kind is Kind.TRUTH:
            for (holds, _), anchor in product(of_counts(editor, editor.terms.at(first)), block[:4]):
                success = write.when(holds, write.ended(f"return {editor.dialect.true}"))
                cost = Cost.POSSIBLE if anchor == first else Cost.UNLIKELY
                yield edit(function, complaint, cost, write.before(anchor, success))


def existing_children(editor: Editor) -> Edits:
    """A node that is made whether or not there is one already."""
    dialect, write, types = editor.dialect, editor.write, editor.types
    complaint, concern = complaints.CHILD_REPLACED, Concern.EXISTING_CHILD
    for node, container, key, value in _stores(editor.code):
        statement = editor.code.statement_of(node)
        is_made = value.child_count and types.kind_of(value) in (Kind.OBJECT, Kind.COLLECTION, None)
        if not (statement and is_made and editor.is_simple(statement)):
            continue
        lookup = types.lookup_in(types.of(container)) or "{}[{}]"
        names = text_of(container), text_of(key).strip("[]")
        tests = [lacks.format(*names) for _, lacks in dialect.contains]
        tests.append(dialect.is_null[0].format(lookup.format(*names)))
        has_a_default = squeezed(container) in squeezed(value)
        is_a_child = editor.holds_nodes(container) and types.kind_of(key) is not Kind.TEXT
        is_plain = is_a_child and _is_unchecked(editor, statement) and not has_a_default
        for test in tests:
            change = write.instead(statement, write.when(test, write.alone(statement)))
            cost = Cost.PLAIN if is_plain else Cost.POSSIBLE
            yield edit(statement, complaint, cost, change, concern=concern)


def _stores(code: Code) -> Iterator[tuple[Node, Node, Node, Node]]:
    """Each with its container, its key and its value."""
    for node, target, sign, value in code.bindings:
        if target.type in shapes.INDEXING and sign.type == "=":
            yield node, parts(target)[0], parts(target)[-1], value
    for call in code.calls:
        if call.owner and call.name.lower() in ("put", "set") and len(call.arguments) == 2:
            yield call.node, call.owner, call.arguments[0], call.arguments[1]


def _is_unchecked(editor: Editor, statement: Node) -> bool:
    """Whether it is in a loop, and no test but the loop's own comes before it."""
    loop, function = shapes.loop_of(statement), shapes.function_of(statement) or statement
    before = range(function.start_byte, statement.start_byte)
    tests = [each for each in editor.code.conditions if each.start_byte in before]
    return bool(loop) and all(each.parent == loop for each in tests)


def _answer_of(editor: Editor, statement: Node) -> Node | None:
    value = shapes.returned(statement)
    is_a_test = value and editor.types.kind_of(value) is Kind.TRUTH and shapes.names_in(value)
    return value if is_a_test else None


def _is_first_work(editor: Editor, statement: Node) -> bool:
    """In a search or a loop over inputs: the first statement after any tests that give up."""
    block = editor.code.siblings(statement)
    holder = editor.holder(block)
    is_a_turn = holder.type in LOOPS and not shapes.condition_of(block[0])
    is_a_search = holder in editor.code.functions and editor.code.is_in_a_search(statement)
    work = (each for each in block if each.type != "if_statement")
    return (is_a_turn or is_a_search) and statement == next(work, None)


def _records_or_removes(editor: Editor, statement: Node) -> bool:
    """Whether a search adds to its answer here, counts, or prunes."""
    words = {word.lower() for word in shapes.words_in(statement)}
    acting = {*shapes.ADDING, *shapes.REMOVING, "del", "+=", "++", editor.dialect.null.lower()}
    marks = (each.statement for each in editor.marks.effects if editor.marks.undoing(each))
    is_an_act = editor.is_simple(statement) and statement.type not in EXITS and words & acting
    return bool(is_an_act) and editor.code.is_in_a_search(statement) and statement not in marks


def _counts_one(editor: Editor, statement: Node) -> bool:
    return text_of(shapes.returned(statement)) == "1" and editor.code.is_in_a_search(statement)


def _joined(editor: Editor, statement: Node, test: Check, is_first: bool) -> Edits:
    """To the condition of a branch that gives up, of one that goes on, or to an answer."""
    dialect, body = editor.dialect, shapes.statements_in(shapes.body_of(statement))
    condition = _answer_of(editor, statement)
    if statement.type == "if_statement":
        condition = shapes.condition_of(statement)
    if not condition or _is_asked(condition, test):
        return
    leaves = bool(body) and body[-1].type in EXITS
    gives_up = leaves and text_of(shapes.returned(body[-1])) not in (dialect.true, "1")
    ways = [(test.fails, dialect.either)] if gives_up else []
    if not gives_up or len(body) > 1:
        ways.append((test.holds, dialect.both))
    for text, word in ways:
        operator, old = operator_of(condition), text_of(condition)
        old = f"({old})" if word == dialect.both and operator == dialect.either else old
        changes = [
            replace(condition, f"{text} {word} {old}" if is_first else f"{old} {word} {text}")
        ]
        if operator == word and not is_first and test.concern:
            last = shapes.operands(condition)[-1]
            changes.append(replace(last, f"{text} {word} {text_of(last)}"))
        for change in changes:
            yield edit(condition, test.complaint, test.cost, change, concern=test.concern)


def _is_asked(condition: Node, test: Check) -> bool:
    """Whether it compares the same two values already. That is then the test to change."""
    asked, signs = "".join(test.holds.split()), (*shapes.ORDERINGS, *shapes.EQUALITIES)
    for each in shapes.tests_in(condition):
        sides = list(map(squeezed, parts(each))) if operator_of(each) in signs else []
        for (left, right), sign in product(pairwise(sides), signs):
            if f"{left}{sign}{right}" in asked or f"{right}{sign}{left}" in asked:
                return True
    return asked in squeezed(condition) or "".join(test.fails.split()) in squeezed(condition)


def _guarded(editor: Editor, statement: Node, test: Check) -> Edits:
    function = shapes.function_of(statement)
    own = (each for each in editor.code.conditions if shapes.function_of(each) == function)
    if any(_is_asked(each, test) for each in own if each.start_byte < statement.end_byte):
        return
    for place, way in enumerate(editor.exits(statement)):
        change = editor.write.before(statement, editor.write.when(test.fails, way))
        yield edit(statement, test.complaint, test.cost + place, change, concern=test.concern)


KINDS = guards, base_cases, existing_children, further_tests, stopping_tests
