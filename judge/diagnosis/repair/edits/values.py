"""Another constant, a copy in place of the thing itself, and each language's own traps."""

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.code import filled
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import operator_of, parts
from judge.diagnosis.repair.writing import grouped, replace
from judge.languages import complaints
from judge.languages.dialect import Rewrite
from judge.languages.outline import LOOPS
from judge.languages.parsing import text_of
from judge.model.repair import Concern

_LARGE = 1_000
_BOTH_WAYS = [
    Rewrite("$a[$b][$c]", "$a[$c][$b]", "has a row and a column the wrong way round", 2),
    Rewrite("$a[0]", "$a", "measures or reads one row where it needs the whole", 2),
]


def numbers(editor: Editor) -> Edits:
    code = editor.code
    signed = {n: value for n in code.nodes if (value := shapes.number_in(n)) is not None}
    written = {node: value for node, value in signed.items() if node.parent not in signed}
    known = dict.fromkeys([*written.values(), *editor.constants.numbers])
    for node, old in written.items():
        is_a_step = node.parent and operator_of(node.parent) in ("+", "-") and old == 1
        costs = {new: 3.2 for new in known if (abs(new) >= _LARGE) == (abs(old) >= _LARGE)}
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
        is_large = any(shapes.number_in(n) in (9, 7) for n in parts(binding.value))
        for new in (
            editor.constants.numbers if is_large or "e" in text_of(binding.value)[:3] else ()
        ):
            if new >= _LARGE and text_of(binding.value)[0].isdigit():
                complaint = f"has the wrong number in {quoted(binding.node)}"
                yield edit(binding.value, complaint, 2, replace(binding.value, str(new)))


def _context(node: Node) -> Node:
    around = (
        each
        for each in shapes.ancestors(node)
        if each.end_byte > node.end_byte + 1 or each.start_byte < node.start_byte - 1
    )
    return next(around, node)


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
    kept = [(each, 1) for c in code.calls if c.name.lower() in ADDING for each in c.arguments]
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
    plus = editor.write.plus
    for pattern in "= 0; $a < $b; $a++", "= 0; $a < $b; ++$a)", ":= 0; $a < $b; $a++":
        for first, last, match in editor.code.find(pattern):
            name, start = text_of(match["$a"]), plus(text_of(match["$b"]), "-")
            header = f"{text_of(first)} {start}; {name} >= 0; {name}--"
            change = first.start_byte, last.end_byte, header + ")" * pattern.endswith(")")
            yield edit(first, complaints.WRONG_END, 2, change, concern=Concern.REVERSAL)


def widths(editor: Editor) -> Edits:
    """Sums that outgrow their type, or the modulus."""
    code = editor.code
    modulus = next((str(each) for each in editor.constants.numbers if each >= _LARGE), None)
    if not modulus:
        return
    named = (
        b.target for b in code.bindings if text_of(b.value)[0].isdigit() and text_of(b.value)[3:]
    )
    modulus = next(map(text_of, named), modulus)
    unreduced = "lets a count grow without reducing it by the modulus"
    sums = [
        b.value for b in code.bindings if b.operator.type == "=" and not shapes.number_in(b.value)
    ]
    for node in *sums, *filter(None, map(shapes.returned, code.statements)):
        change = replace(node, f"{grouped(node)} % {modulus}")
        yield edit(node, unreduced, 2 if node in sums else 1.5, change, concern=Concern.MODULUS)
    wide = editor.dialect.wide_cast
    concern = Concern.WIDTH if wide else Concern.MODULUS
    for binding in code.bindings:
        if binding.operator.type == "+=":
            target = text_of(binding.target)
            text = f"{target} = ({target} + {text_of(binding.value)}) % {modulus}"
            yield edit(binding.node, unreduced, 2.2, replace(binding.node, text), concern=concern)
    for variable in editor.scope.variables if wide else ():
        declaration = next(
            n
            for n in shapes.ancestors(variable.name)
            if n.child_by_field_name("type") or not n.parent
        )
        if variable.type == "int" and (declared := declaration.child_by_field_name("type")):
            change = replace(declared, wide[1 : wide.index(")")])
            yield edit(declared, complaints.TOO_NARROW, 1.5, change, concern=Concern.WIDTH)


KINDS = numbers, other_constants, rewrites, lengths, copies, reversals, widths
