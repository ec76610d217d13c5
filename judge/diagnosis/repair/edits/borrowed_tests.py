"""A test that is missing from a condition. It is made from what the file has elsewhere."""

from collections.abc import Iterator
from itertools import permutations

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.checks import Check, added_to, compared, guarding
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.edits.results import absence_tests
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import LOGICAL, operator_of, parts, squeezed
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern

_LACKING = "lacks a test that is needed there"
_UNVISITED = "does not check whether the cell has been visited"


def in_conditions(editor: Editor) -> Edits:
    for branch in editor.code.of_type("if_statement"):
        condition = shapes.condition_of(branch)
        if not condition or not shapes.function_of(branch):
            continue
        for check in *_records(editor, condition), *_comparisons(editor, condition):
            yield from added_to(editor, branch, check)
        for test in _tests_elsewhere(editor, condition):
            text, opposite = text_of(test), editor.write.negated(test)
            for fails, holds in (text, opposite), (opposite, text):
                yield from added_to(editor, branch, Check(fails, holds, _LACKING, 4.3))


def _records(editor: Editor, condition: Node) -> Iterator[Check]:
    """Looking in something that the search writes to, and never reads."""
    code, dialect, scope = editor.code, editor.dialect, editor.scope
    tested = " ".join(map(text_of, code.conditions))
    for _, target, _, value in code.bindings:
        is_a_record = target.type in shapes.INDEXING and text_of(value) in (dialect.true, "1")
        is_unread = f"{text_of(shapes.indexing(target)[0])}[" not in tested
        if is_a_record and is_unread and scope.can_use(target, condition):
            name = text_of(target)
            yield Check(name, dialect.negation + name, _UNVISITED, 2.2, Concern.MARK)
    grown = {call.receiver for call in code.calls if call.name.lower() in ADDING}
    grown.update(text_of(parts(n)[0]) for n in code.nodes if operator_of(n) in ("|", "+"))
    keys = [text_of(name) for name in shapes.names_in(condition) if not scope.is_number(name)][:1]
    if not dialect.has_braces:
        keys += (f"({cell.row}, {cell.column})" for cell in editor.cells_at(condition))
    unread = grown - editor.marks.looked_in - scope.numbers
    for container in sorted(unread.intersection(scope.values(condition))):
        for key in keys:
            for absent in absence_tests(editor, container, key):
                present = absent[1:] if dialect.has_braces else absent.replace(" not in ", " in ")
                yield Check(present, absent, _UNVISITED, 3.3, Concern.MARK)


def _comparisons(editor: Editor, condition: Node) -> Iterator[Check]:
    """Of a cell with the next letter of the word, or with another cell."""
    cells = [cell for cell in editor.cells_at(condition) if cell.grid in editor.grids]
    if editor.holds_numbers:
        for one, other in permutations((text_of(cell.node) for cell in cells), 2):
            yield Check(f"{one} <= {other}", f"{one} > {other}", _LACKING, 3.6)
    for word, place in _places_in_words(editor, condition):
        for cell in cells:
            for letter in f"{word}[{place}]", f"{word}.charAt({place})":
                check = compared(editor, text_of(cell.node), letter, _LACKING, 3.4)
                if letter.endswith("]") or editor.code.language.name == "java":
                    yield check._replace(fails=check.holds, holds=check.fails)
    for bound in (each for each in editor.constants.numbers if each == 3):
        paths = (name for name in editor.scope.values(condition) if _grows(editor, name))
        for size in (each.format(name) for name in paths for each in editor.dialect.lengths):
            complaint = "takes every word, however short"
            yield Check(f"{size} < {bound}", f"{size} >= {bound}", complaint, 3.1)


def _grows(editor: Editor, name: str) -> bool:
    code = editor.code
    is_joined = any(operator_of(n) == "+" and text_of(parts(n)[0]) == name for n in code.nodes)
    is_added_to = any(c.receiver == name and c.name.lower() in ADDING for c in code.calls)
    return name not in editor.scope.numbers and (is_joined or is_added_to)


def _places_in_words(editor: Editor, at: Node) -> Iterator[tuple[str, str]]:
    """A word that is an input, with a number that each recursive call raises by one."""
    visible = editor.scope.values(at)
    words = [name for name, kind in editor.inputs.items() if kind.kind == "string"]
    raised = (
        text_of(parts(each)[0])
        for call in editor.code.searches
        for each in call.arguments
        if squeezed(each).endswith("+1")
    )
    indexes = {name for cell in editor.cells for name in (cell.row, cell.column)}
    for place in dict.fromkeys(raised):
        if place in visible and place not in indexes:
            yield from ((word, place) for word in words if word in visible)


def _tests_elsewhere(editor: Editor, condition: Node) -> Iterator[Node]:
    code, own = editor.code, squeezed(condition)
    tests = (
        test
        for each in code.conditions
        for test in (shapes.operands(each) if operator_of(each) in LOGICAL else [each])
    )
    for text, test in {squeezed(test): test for test in tests}.items():
        is_a_bound = operator_of(test) in shapes.ORDERINGS and "[" not in text
        if text not in own and not is_a_bound and editor.scope.can_use(test, condition):
            yield test


def base_cases(editor: Editor) -> Edits:
    """A search that never notices that it has reached the end of the word."""
    dialect, write = editor.dialect, editor.write
    for block in editor.blocks:
        if not editor.code.is_in_a_search(block[0]) or editor.holder(block).type in LOOPS:
            continue
        for anchor in block[:4] if editor.holder(block) in editor.code.functions else ():
            for word, place in _places_in_words(editor, anchor):
                for size in (each.format(word) for each in dialect.lengths[:2]):
                    for end in size, write.plus(size, "-"):
                        done = write.ended(f"return {dialect.true}")
                        lines = write.when(f"{place} {dialect.equal} {end}", done)
                        complaint = "goes on without asking whether the whole word has been found"
                        yield edit(anchor, complaint, 3, write.before(anchor, lines))


def dead_ends(editor: Editor) -> Edits:
    """In a trie of arrays a node is a number, and some number stands for no node."""
    code = editor.code
    for node, target, _, value in code.bindings:
        statement, name = code.statement_of(node), text_of(target)
        is_a_step = value.type in shapes.INDEXING and name in shapes.words_in(value)
        if statement and is_a_step and name in editor.scope.numbers:
            siblings = code.siblings(statement)
            complaint = f"goes on where there is no such node as {quoted(value)}"
            for none in "0", "-1":
                for later in siblings[siblings.index(statement) + 1 :][:1]:
                    yield from guarding(editor, later, compared(editor, name, none, complaint, 2.4))
                check = compared(editor, text_of(value), none, complaint, 2.6)
                yield from guarding(editor, statement, check)


def other_cases(editor: Editor) -> Edits:
    """A chain of tests of one value, whose last branch takes too much or is missing."""
    dialect, write = editor.dialect, editor.write
    more = f"else {dialect.branch}" if dialect.has_braces else "elif {}"
    for branch in editor.code.of_type(*shapes.BRANCHES):
        condition = shapes.condition_of(branch)
        if not condition or operator_of(condition) not in ("==", "==="):
            continue
        subject, constant = text_of(parts(condition)[0]), parts(condition)[-1]
        is_a_letter = constant.type in shapes.QUOTES
        if not is_a_letter and shapes.number_in(constant) is None:
            continue
        values = [v for v in editor.letters if len(v) == 3] if is_a_letter else ["0", "1", "-1"]
        last = branch.children[-1]
        word = next((n for n in (*branch.children, *last.children) if n.type == "else"), None)
        for value in values:
            opening = more.format(f"{subject} {dialect.equal} {value}")
            if word:
                complaint = "begins a branch that takes every other case, and some do not belong"
                yield edit(word, complaint, 2.8, replace(word, opening))
            elif is_a_letter and value != text_of(constant) and _stores(branch, subject):
                for new in values:
                    store = write.ended(f"{subject} = {new}")
                    lines = write.when(f"{subject} {dialect.equal} {value}", store)
                    complaint = f"deals with one value of `{subject}`, and leaves another as it is"
                    yield edit(branch, complaint, 3.4, write.after(branch, lines))


def _stores(branch: Node, subject: str) -> bool:
    bindings = (binding for node in walk(branch) for binding in shapes.as_bindings(node))
    return any(text_of(each.target) == subject for each in bindings)


KINDS = in_conditions, base_cases, dead_ends, other_cases
