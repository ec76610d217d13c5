"""What is done with a value: storing it, adding it up, returning it, or dropping it."""

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import LARGE, Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.shapes import Binding, operator_of, squeezed
from judge.diagnosis.syntax.writing import grouped, replace
from judge.languages import complaints
from judge.languages.outline import LOOPS
from judge.languages.parsing import ancestors, text_of
from judge.model.repair import Concern, Cost

_OTHER_SIGNS = {"=": "+= |=", "+=": "= -=", "-=": "+= =", "|=": "^= =", "^=": "|=", "&=": "|= ^="}
_PURE = *shapes.GETTING, "max", "min", "sorted", "replace", "concat", "substring", "slice"


def assignments(editor: Editor) -> Edits:
    code, dialect = editor.code, editor.dialect
    for statement in code.statements:
        if operator_of(node := shapes.expression_of(statement)) in ("==", "==="):
            complaint = "compares two values where it should assign one"
            yield edit(node, complaint, Cost.PLAIN, replace(node.children[1], "="), family="==")
    for binding in code.bindings:
        node, target, sign, _ = binding
        if any(shapes.contains(each, node) for each in code.conditions):
            complaint = "assigns where it should compare"
            yield edit(node, complaint, Cost.PLAIN, replace(sign, dialect.equal))
        has_a_value = text_of(target) in editor.scope.values(node) or target.type != "identifier"
        if has_a_value and not binding.declares and len(shapes.as_bindings(node)) == 1:
            yield from _combined_otherwise(editor, binding)


def _combined_otherwise(editor: Editor, binding: Binding) -> Edits:
    node, target, sign, value = binding
    dialect, name, kind = editor.dialect, text_of(target), editor.types.kind_of(target)
    changes = []
    if kind not in (Kind.TRUTH, Kind.OBJECT, Kind.LETTER):
        changes += [replace(sign, other) for other in _OTHER_SIGNS.get(sign.type, "").split()]
    if kind is Kind.NUMBER:
        changes.append(replace(node, f"{name} = {dialect.maximum.format(name, text_of(value))}"))
    if kind is Kind.TRUTH and sign.type == "=" and shapes.names_in(value):
        for word in dialect.either, dialect.both:
            changes.append(replace(value, f"{name} {word} {grouped(value)}"))
    call = shapes.as_call(value)
    if call and call.name.lower() in ("max", "min"):
        others = (each for each in call.arguments if squeezed(each) != squeezed(target))
        changes += (replace(node, f"{name} += {text_of(each)}") for each in others)
    complaint = f"does not combine the new value with {quoted(target)} in the right way"
    cost = Cost.POSSIBLE if kind in (Kind.NUMBER, Kind.TRUTH) else Cost.REMOTE
    yield from (edit(node, complaint, cost, each, family=f"{name} {each[2]}") for each in changes)


def dropped_results(editor: Editor) -> Edits:
    code, dialect, write = editor.code, editor.dialect, editor.write
    assigned = set(map(text_of, code.stored))
    for statement in code.statements:
        node = shapes.expression_of(statement)
        text, held, call = text_of(node), editor.types.of(node), shapes.as_call(node)
        is_own = call in code.own_calls
        if not call or not (held.kind if is_own else call.name.lower() in _PURE):
            continue
        ways = [f"return {text}"]
        for name, other, origin in (t for t in editor.terms.at(statement) if t.text in assigned):
            if other.is_like(held) or not (held.kind or origin):
                ways.append(f"{name} = {text}")
            if other.kind is held.kind is Kind.NUMBER:
                ways += f"{name} += {text}", f"{name} = {dialect.maximum.format(name, text)}"
        ways = list(map(write.ended, ways))
        if held.kind is Kind.TRUTH:
            ways.insert(0, write.when(text, write.ended(f"return {dialect.true}")))
        cost = Cost.POSSIBLE if is_own else Cost.LIKELY
        for change in (write.instead(statement, way) for way in ways):
            yield edit(node, complaints.RESULT_DROPPED, cost, change)


def returns(editor: Editor) -> Edits:
    write = editor.write
    for block in editor.code.blocks:
        last, function = block[-1], shapes.function_of(block[0])
        assert function
        wanted, value = editor.types.returned_by(function), shapes.returned(last)
        values = editor.constants_like(wanted)[:2]
        values += (t.text for t in editor.terms.at(last, after=True) if t.type.is_like(wanted))
        endings = [write.ended(f"return {each}") for each in values if wanted.kind]
        if last.type == "return_statement":
            complaint, cost = "returns the wrong value", Cost.UNLIKELY if value else Cost.LIKELY
            yield from (edit(last, complaint, cost, replace(last, each)) for each in endings[:2])
        elif editor.holder(block) == function:
            complaint = "is the end of a function that can finish without returning a value"
            yield from (edit(last, complaint, Cost.POSSIBLE, write.after(last, e)) for e in endings)
        if value and shapes.names_in(value):
            yield from _asked_on_each_turn(editor, block, value, wanted.kind)


def _asked_on_each_turn(editor: Editor, block: list[Node], value: Node, kind: Kind | None) -> Edits:
    """`value` is what the block returns."""
    code, dialect, write, last = editor.code, editor.dialect, editor.write, block[-1]
    asking = write.when(text_of(value), write.ended(f"return {dialect.true}"))
    if shapes.loop_of(last) and kind in (Kind.TRUTH, None):
        complaint = "returns the result of its first try, so the others are never made"
        change = write.instead(last, asking if kind else write.ended(text_of(value)))
        if code.searches_in(value) and code.is_in_a_search(last):
            yield edit(last, complaint, Cost.PLAIN, change, concern=Concern.FIRST_RESULT)
        yield edit(last, complaint, Cost.POSSIBLE, change)
    elif kind is Kind.TRUTH and len(block) > 1 and block[-2].type in LOOPS:
        inner = shapes.statements_in(shapes.body_of(block[-2]))
        complaint = "asks only after the loop what it should ask on every turn"
        changes = write.after(inner[-1], asking) if inner else None, replace(value, dialect.false)
        yield edit(last, complaint, Cost.UNLIKELY, *changes)


def overflows(editor: Editor) -> Edits:
    """A sum that outgrows its type, or the modulus."""
    code, wide = editor.code, editor.dialect.wide_integer
    modulus = next((str(each) for each in editor.constants.numbers if each >= LARGE), None)
    if not modulus:
        return
    if editor.limits:
        modulus = editor.limits[-1]
    unreduced = "lets a count grow without applying the modulus"
    sums = [b.value for b in code.bindings if b.operator.type == "=" and shapes.names_in(b.value)]
    answers = filter(None, map(shapes.returned, code.statements))
    for node in filter(editor.is_number, [*answers, *sums]):
        change = replace(node, f"{grouped(node)} % {modulus}")
        yield edit(node, unreduced, Cost.POSSIBLE, change, concern=Concern.MODULUS)
    for node, target, sign, value in code.bindings:
        if sign.type == "+=":
            text = f"{text_of(target)} = ({text_of(target)} + {text_of(value)}) % {modulus}"
            yield edit(node, unreduced, Cost.POSSIBLE, replace(node, text), concern=Concern.MODULUS)
    for variable in editor.scope.variables:
        typed = (each.child_by_field_name("type") for each in ancestors(variable.name))
        if wide and variable.type == "int" and (declared := next(filter(None, typed), None)):
            change = replace(declared, wide)
            yield edit(declared, complaints.TOO_NARROW, Cost.LIKELY, change, concern=Concern.WIDTH)


KINDS = assignments, dropped_results, returns, overflows
