"""What is done with a value: storing it, adding it up, returning it, or dropping it."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Edit, Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import Binding, operator_of, parts, squeezed
from judge.diagnosis.repair.writing import grouped, replace
from judge.languages import complaints
from judge.languages.parsing import text_of, walk
from judge.model.repair import Concern

_OTHER_SIGNS = {"=": "+= |=", "+=": "= -=", "-=": "+= =", "|=": "^= =", "^=": "|=", "&=": "|= ^="}


def assignments(editor: Editor) -> Edits:
    code, dialect = editor.code, editor.dialect
    for statement in code.statements:
        if operator_of(node := shapes.expression_of(statement)) in ("==", "==="):
            yield edit(
                node,
                "compares two values where it should assign one",
                -1,
                replace(node.children[1], "="),
            )
    for binding in code.bindings:
        node, target, sign, value = binding
        if any(shapes.contains(each, node) for each in code.conditions):
            yield edit(node, "assigns where it should compare", 0, replace(sign, dialect.equal))
        has_a_value = text_of(target) in editor.scope.values(node) or target.type != "identifier"
        if has_a_value and not binding.declares and len(shapes.as_bindings(node)) == 1:
            yield from _combined_otherwise(editor, binding)
        is_a_child = target.type in shapes.INDEXING and not editor.scope.is_number(value)
        if is_a_child and sign.type == "=" and (storing := code.statement_of(node)):
            yield from _only_if_absent(editor, storing, target)
    for call in code.calls:
        holder = code.statement_of(call.node)
        if holder and call.name.lower() in ("put", "set") and call.arguments[1:]:
            yield from _unless_held(editor, holder, call.receiver, text_of(call.arguments[0]))


def _combined_otherwise(editor: Editor, binding: Binding) -> Edits:
    node, target, sign, value = binding
    dialect, name = editor.dialect, text_of(target)
    is_a_result = editor.scope.is_number(target) or bool(editor.code.searches_in(value))
    lost = f"does not combine the new value with {quoted(target)} in the right way"
    for other in _OTHER_SIGNS.get(sign.type, "").split() if is_a_result or sign.type != "=" else ():
        yield edit(node, lost, 3 if other == "|=" else 1.5, replace(sign, other))
    if not is_a_result:
        if sign.type == "=" and value.type == "identifier":
            yield edit(node, lost, 4, replace(sign, "+="))
        return
    yield edit(
        node, lost, 1.5, replace(node, f"{name} = {dialect.maximum.format(name, text_of(value))}")
    )
    if editor.code.searches_in(value) and sign.type == "=":
        yield edit(node, lost, 1.5, replace(value, f"{name} {dialect.either} {text_of(value)}"))
    call = shapes.as_call(value)
    for each in call.arguments if call and call.name.lower() in ("max", "min") else ():
        if squeezed(each) != squeezed(target):
            yield edit(node, lost, 2.5, replace(node, f"{name} += {text_of(each)}"))


def shadows(editor: Editor) -> Edits:
    """Each alone, and then all that a function has."""
    found: dict[Node | None, list[Edit]] = {}
    for node, target, sign, _ in (each for each in editor.code.bindings if each.declares):
        statement = editor.code.statement_of(node)
        if not statement or text_of(target) not in editor.scope.visible(statement):
            continue
        first = next(b.target for b in editor.code.bindings if shapes.contains(statement, b.node))
        change = (
            replace(sign, "=")
            if sign.type == ":="
            else (statement.start_byte, first.start_byte, "")
        )
        if made := edit(
            node, f"declares a new {quoted(target)}, which hides the one outside", 0, change
        ):
            found.setdefault(shapes.function_of(node), []).append(made)
    for edits in found.values():
        yield from edits
        yield edits[0]._replace(changes=sorted({each.changes[0] for each in edits}), cost=0.5)


def _only_if_absent(editor: Editor, statement: Node, target: Node) -> Edits:
    container, key = parts(target)[0], shapes.indexing(target)[1][-1]
    yield from _unless_held(editor, statement, text_of(container), text_of(key))
    if editor.dialect.switch:
        test = f"{text_of(target)} == {editor.dialect.null}"
        change = editor.write.instead(
            statement, editor.write.when(test, editor.write.alone(statement))
        )
        yield edit(
            statement, complaints.CHILD_REPLACED, 1.8, change, concern=Concern.EXISTING_CHILD
        )


def _unless_held(editor: Editor, statement: Node, container: str, key: str) -> Edits:
    write = editor.write
    for test in absence_tests(editor, container, key) if editor.is_simple(statement) else ():
        change = write.instead(statement, write.when(test, write.alone(statement)))
        yield edit(statement, complaints.CHILD_REPLACED, 2, change, concern=Concern.EXISTING_CHILD)


def absence_tests(editor: Editor, container: str, key: str) -> Iterator[str]:
    for template in editor.dialect.contains:
        test = template.format(container, key)
        yield f"!{test}" if editor.dialect.has_braces else f"{key} not in {container}"


def dropped_results(editor: Editor) -> Edits:
    code, dialect, write = editor.code, editor.dialect, editor.write
    for statement in code.statements:
        node = shapes.expression_of(statement)
        call = shapes.as_call(node)
        is_pure = node.type in (*shapes.INDEXING, *shapes.BINARY, *shapes.MEMBERS, "identifier")
        if not is_pure and not (call and (call in code.own_calls or call.name.lower() in _PURE)):
            continue
        text, cost = text_of(node), 2.5 if call and call in code.own_calls else 1
        ways = [
            write.when(text, write.ended(f"return {dialect.true}")),
            write.ended(f"return {text}"),
        ]
        ways = ways if _returns_a_value(statement) else []
        for name in editor.scope.values(statement):
            if name in _assigned(editor) and name in editor.scope.numbers:
                ways += map(
                    write.ended,
                    [f"{name} += {text}", f"{name} = {dialect.maximum.format(name, text)}"],
                )
            if name in _assigned(editor):
                ways.append(write.ended(f"{name} = {text}"))
        for way in ways:
            yield edit(node, complaints.RESULT_DROPPED, cost, write.instead(statement, way))


_PURE = "max", "min", "get", "sorted", "replace", "concat", "substring", "slice", "computeifabsent"


def _assigned(editor: Editor) -> set[str]:
    return {text_of(each.target) for each in editor.code.bindings}


def _returns_a_value(statement: Node) -> bool:
    return any(map(shapes.returned, walk(shapes.function_of(statement) or statement)))


def returns(editor: Editor) -> Edits:
    code, dialect, write = editor.code, editor.dialect, editor.write
    for statement in code.of_type("return_statement"):
        value = shapes.returned(statement)
        if value and shapes.loop_of(statement) and value.type in shapes.CALLS:
            way = write.when(text_of(value), write.ended(f"return {dialect.true}"))
            complaint = "returns the result of its first try, so the others are never made"
            yield edit(
                statement,
                complaint,
                0.5,
                write.instead(statement, way),
                concern=Concern.FIRST_RESULT if code.is_in_a_search(statement) else None,
            )
        function = shapes.function_of(statement)
        if not function:
            continue
        is_constant = not value or not shapes.names_in(value)
        wrong = "returns the wrong value"
        for other in _answers(editor, statement) if _returns_a_value(statement) else ():
            cost = 2.5 if is_constant else 3.5
            yield edit(statement, wrong, cost, replace(statement, write.ended(f"return {other}")))
        for flag in flags(editor, statement) if value and not is_constant else ():
            assert value
            old = grouped(value) if operator_of(value) in ("or", "||") else text_of(value)
            more = replace(value, f"{old} {dialect.both} {flag}")
            yield edit(statement, "answers yes without testing all that it should", 2.8, more)


def _answers(editor: Editor, statement: Node) -> Iterator[str]:
    dialect = editor.dialect
    yield from (dialect.true, dialect.false, "0", "1")
    yield from flags(editor, statement)
    yield from (name for name in editor.scope.values(statement) if name in _assigned(editor))


def flags(editor: Editor, at: Node) -> Iterator[str]:
    """Tests of whether a word ends at a node that is at hand."""
    for binding in editor.code.bindings:
        target = binding.target
        holder = parts(target)[0] if target.type in (*shapes.MEMBERS, *shapes.INDEXING) else None
        key = shapes.indexing(target)[1][-1] if target.type in shapes.INDEXING else None
        is_a_flag = (
            text_of(binding.value) == editor.dialect.true or binding.value.type == "identifier"
        )
        if (
            holder
            and is_a_flag
            and (not key or key.type in shapes.QUOTES or text_of(key).isupper())
        ):
            for name in editor.nodes_at(at):
                rest = text_of(target)[len(text_of(holder)) :]
                is_lookup = key and not editor.dialect.has_braces
                yield f"{text_of(key)} in {name}" if is_lookup else name + rest


def terms(editor: Editor) -> Edits:
    """A cell's value that is left out of a sum."""
    code, scope = editor.code, editor.scope
    places = [value for each in code.statements if (value := shapes.returned(each))]
    places += (each for call in code.searches for each in call.arguments)
    places += (b.value for b in code.bindings if code.searches_in(b.value))
    saved = {text_of(b.target) for b in code.bindings if b.value in [c.node for c in editor.cells]}
    for node in places:
        if scope.is_number(node) or code.searches_in(node):
            values = [text_of(cell.node) for cell in editor.cells_at(node)]
            for term in *values, *sorted(saved.intersection(scope.visible(node))):
                complaint = f"leaves something out of {quoted(node)}"
                yield edit(node, complaint, 3.8, replace(node, f"{text_of(node)} + {term}"))
    for call in code.searches:
        for given, parameter in _passed_on(editor, call):
            if text_of(given) == parameter and not scope.is_number(given):
                for text in _derived(editor, given):
                    complaint = f"passes {quoted(given)} on unchanged"
                    yield edit(given, complaint, 3, replace(given, text))


def _passed_on(editor: Editor, call: shapes.Call) -> Iterator[tuple[Node, str]]:
    if function := shapes.function_of(call.node):
        names = map(text_of, editor.scope.parameters(function))
        yield from zip(call.arguments, names, strict=False)


def _derived(editor: Editor, name: Node) -> Iterator[str]:
    text = text_of(name)
    keys = [text_of(cell.node) for cell in editor.cells_at(name)]
    keys += (text_of(b.target) for b in editor.code.bindings if text_of(b.value) in keys)
    yield from (f"{text} + {key}" for key in keys)
    yield from (step for step in editor.steps_from(text, name))
    if not editor.dialect.has_braces:
        yield f"{text}[1:]"


KINDS = assignments, shadows, dropped_results, returns, terms
