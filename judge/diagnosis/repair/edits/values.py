"""Another constant, a copy in place of the thing itself, and each language's own traps."""

from itertools import combinations

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import filled
from judge.diagnosis.repair.edits.editor import LARGE, Editor, Edits, edit, quoted
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import operator_of, parts
from judge.diagnosis.repair.writing import replace
from judge.languages import complaints
from judge.languages.dialect import Rewrite
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of
from judge.model.repair import Concern

_BOTH_WAYS = [
    Rewrite("[$b][$c]", "[$c][$b]", "has a row and a column the wrong way round", 2),
    Rewrite("$a[0]", "$a", "measures or reads one row where it needs the whole", 2),
]


def numbers(editor: Editor) -> Edits:
    code = editor.code
    signed = {n: value for n in code.nodes if (value := shapes.number_in(n)) is not None}
    written = {node: value for node, value in signed.items() if node.parent not in signed}
    known = dict.fromkeys([*written.values(), *editor.constants.numbers])
    for node, old in written.items():
        is_a_step = node.parent and operator_of(node.parent) in ("+", "-") and old == 1
        costs = {new: 3.2 for new in known if (abs(new) >= LARGE) == (abs(old) >= LARGE)}
        costs |= {-old: 1.5, old - 1: 1.2, old + 1: 1.2}
        for new, cost in ({2: 4} if is_a_step else costs).items():
            complaint = f"has the wrong number, {old:,}, in {quoted(_context(node))}"
            is_after_a_sign = node.prev_sibling and node.prev_sibling.type in ("+", "-")
            if new >= 0 or not is_after_a_sign:
                yield edit(node, complaint, cost, replace(node, str(new)))
        values = [name for name in editor.scope.values(node) if name in editor.scope.numbers]
        is_given = node.parent and node.parent.type not in (*shapes.BINARY, *shapes.GROUPS)
        for name in values if is_given or _is_compared(node) else ():
            fixed = f"has a fixed number, {old:,}, where the value depends on the input"
            yield edit(node, fixed, 4.2, replace(node, name))
    for binding in code.bindings:
        is_a_constant = text_of(binding.value)[0].isdigit() and not shapes.names_in(binding.value)
        for new in editor.constants.numbers if is_a_constant and text_of(binding.value)[2:] else ():
            if new >= LARGE:
                complaint = f"has the wrong number in {quoted(binding.node)}"
                yield edit(binding.value, complaint, 2, replace(binding.value, str(new)))


def _context(node: Node) -> Node:
    """The smallest piece around it that is more than a sign or a bracket longer."""
    longer = (
        each for each in shapes.ancestors(node) if len(text_of(each)) > len(text_of(node)) + 2
    )
    found = next(longer, node)
    return found.parent if "argument" in found.type and found.parent else found


def _is_compared(node: Node) -> bool:
    return bool(node.parent and operator_of(node.parent) in (*shapes.ORDERINGS, "==", "==="))


def other_constants(editor: Editor) -> Edits:
    code, dialect = editor.code, editor.dialect
    words = dialect.true, dialect.false, dialect.null
    for node in code.nodes:
        text = text_of(node) if node.is_named and node.child_count <= 1 else ""
        if text in words and not (
            node.parent and text_of(node.parent) == text and node.parent.type not in shapes.GROUPS
        ):
            complaint = f"has the wrong value, {text}, in {quoted(_context(node))}"
            for other in words[:2] if dialect.switch else words:
                yield edit(
                    node, complaint, 3 if dialect.null in (text, other) else 1, replace(node, other)
                )
    for node in code.of_type(*shapes.QUOTES):
        quote, letters = text_of(node)[-1], ["#", *editor.constants.letters]
        others = [*editor.letters, *(f"{quote}{letter}{quote}" for letter in letters)]
        for other in others if text_of(node) in editor.letters else ():
            complaint = f"has the wrong text, {text_of(node)}, in {quoted(_context(node))}"
            yield edit(node, complaint, 1.5, replace(node, other))


def tests_of_a_value(editor: Editor) -> Edits:
    """Both the constant and the way in which it is compared."""
    dialect = editor.dialect
    letters = [dialect.letter.format(each) for each in editor.constants.letters]
    small = [str(each) for each in editor.constants.numbers if -1 <= each <= 2]
    for node in editor.code.nodes:
        if (
            operator_of(node) not in ("==", "===", "!=", "!==", *shapes.ORDERINGS)
            or len(parts(node)) != 2
        ):
            continue
        left, right = parts(node)
        is_a_letter, subject = right.type in shapes.QUOTES, text_of(left)
        is_of_a_cell = left.type in shapes.INDEXING or shapes.bare(left).type in shapes.BINARY
        if not is_a_letter and (shapes.number_in(right) is None or not is_of_a_cell):
            continue
        values = [*letters, *[each for each in editor.letters if len(each) == 3]] * is_a_letter
        values += small if not is_a_letter or text_of(right)[1:-1].lstrip("-").isdigit() else []
        tests = [
            f"{subject} {sign} {v}" for v in values for sign in (dialect.equal, dialect.unequal)
        ]
        if left.type in shapes.INDEXING and not dialect.has_braces:
            tests += (
                f"{subject} {w} ({a}, {b})"
                for a, b in combinations(values, 2)
                for w in ("in", "not in")
            )
        for test in tests:
            yield edit(node, f"tests for the wrong value in {quoted(node)}", 3, replace(node, test))


def plain_values(editor: Editor) -> Edits:
    """A count that starts from something computed, or from nothing at all."""
    code = editor.code
    given = [each for call in code.own_calls for each in call.arguments]
    for node in *given, *(binding.value for binding in code.bindings):
        if node.type in (*shapes.INDEXING, *shapes.CALLS) or (
            node in given and editor.scope.is_number(node)
        ):
            for value in "01":
                complaint = f"starts from {quoted(node)}, which is the wrong value there"
                cost = 3 if node in given and node.type != "identifier" else 4.4
                yield edit(node, complaint, cost, replace(node, value))
    valued = {binding.target for binding in code.bindings}
    for name, scope, declared in editor.scope.variables if editor.dialect.has_braces else ():
        holder = name.parent
        is_given = scope in code.functions or scope.type in LOOPS or name in valued
        while holder and holder.type in ("pointer_declarator", "array_declarator"):
            name, holder = holder, holder.parent
        if (
            holder
            and not is_given
            and holder.type in ("variable_declarator", "declaration", "field_declaration")
        ):
            for value in (
                ("{}",)
                if holder.type != "variable_declarator"
                else ()
                if declared
                else ("0", "[]", "false")
            ):
                complaint = f"gives {quoted(name)} no first value"
                yield edit(name, complaint, 1, (name.end_byte, name.end_byte, f" = {value}"))


def offsets(editor: Editor) -> Edits:
    """A letter that is used as an index, as it is not elsewhere in the file."""
    code = editor.code
    ends = {text_of(parts(n)[-1]) for n in code.nodes if operator_of(n) == "-"}
    known = sorted(end for end in ends if end == "97" or end.strip("ord()")[1:-1] == "a")
    keys = [shapes.indexing(node)[1][-1] for node in code.of_type(*shapes.INDEXING)]
    for node in (
        *keys,
        *(b.value for b in code.bindings if b.value.type in (*shapes.INDEXING, *shapes.CALLS)),
    ):
        for end in (
            (known or ["'a'"] * bool(editor.dialect.switch))[:1] if "26" in code.text else ()
        ):
            complaint = f"uses the code of the letter {quoted(node)} as its place in the alphabet"
            yield edit(node, complaint, 3, replace(node, f"{text_of(node)} - {end}"))


def rewrites(editor: Editor) -> Edits:
    code = editor.code
    for rewrite in *editor.dialect.rewrites, *_BOTH_WAYS:
        for first, last, match in code.find(rewrite.pattern):
            text = filled(rewrite.replacement, match)
            change = (first.start_byte, last.end_byte, text) if text else None
            yield edit(first, rewrite.complaint, rewrite.cost, change, concern=rewrite.concern)
    for group in map(str.split, editor.dialect.synonyms):
        for node in code.nodes:
            if not node.child_count and text_of(node) in group and not _is_a_variable(editor, node):
                for other in group:
                    complaint = f"uses {quoted(node)}, which does not do what is needed there"
                    yield edit(node, complaint, 1.8, replace(node, other))


def _is_a_variable(editor: Editor, node: Node) -> bool:
    return any(each.name.text == node.text for each in editor.scope.variables)


def lengths(editor: Editor) -> Edits:
    """The number of rows, taken for that of the columns."""
    grids = {cell.grid for cell in editor.cells}
    for template in editor.dialect.lengths:
        for _, _, match in editor.code.find(template.removeprefix("(int)").format("$a")):
            if (grid := text_of(match["$a"])) in grids:
                complaint = "uses the number of rows where it needs the number of columns"
                yield edit(match["$a"], complaint, 1.8, replace(match["$a"], f"{grid}[0]"))


def copies(editor: Editor) -> Edits:
    code, scope = editor.code, editor.scope
    kept = [(each, 1.0) for c in code.calls if c.name.lower() in ADDING for each in c.arguments]
    kept += ((each, 3.5) for call in code.own_calls for each in call.arguments)
    kept += ((binding.value, 3) for binding in code.bindings)
    changed = {c.receiver for c in code.calls if c.name.lower() in ADDING}
    changed |= {text_of(shapes.indexing(each.target)[0]) for each in code.bindings}
    for node, cost in kept:
        if text_of(node) in changed and not scope.is_number(node) and parts(node)[2:] == []:
            complaint = f"keeps {quoted(node)} itself, which goes on changing afterwards"
            for template in editor.dialect.copies:
                change = replace(node, template.format(text_of(node)))
                yield edit(node, complaint, cost, change, concern=Concern.COPY)


def reversals(editor: Editor) -> Edits:
    for loop in editor.code.of_type(*LOOPS):
        items = loop.child_by_field_name("right") or loop.child_by_field_name("value")
        for template in editor.dialect.reversals if items else ():
            assert items
            change = replace(items, template.format(text_of(items)))
            yield edit(loop, complaints.WRONG_END, 2, change, concern=Concern.REVERSAL)
    for given in (each for call in editor.code.calls for each in call.arguments):
        around = shapes.loop_of(given)
        is_a_word = around and shapes.words_in(around)[1:4] == [text_of(given), "in", "words"]
        if is_a_word and not editor.dialect.has_braces:
            change = replace(given, f"{text_of(given)}[::-1]")
            yield edit(given, complaints.WRONG_END, 2.2, change, concern=Concern.REVERSAL)
    plus = editor.write.plus
    for pattern in "= 0; $a < $b; $a++", "= 0; $a < $b; ++$a)", ":= 0; $a < $b; $a++":
        for first, last, match in editor.code.find(pattern):
            name, start = text_of(match["$a"]), plus(text_of(match["$b"]), "-")
            header = f"{text_of(first)} {start}; {name} >= 0; {name}--"
            change = first.start_byte, last.end_byte, header + ")" * pattern.endswith(")")
            yield edit(first, complaints.WRONG_END, 2, change, concern=Concern.REVERSAL)


KINDS = (
    numbers,
    other_constants,
    tests_of_a_value,
    plain_values,
    offsets,
    rewrites,
    lengths,
    copies,
    reversals,
)
