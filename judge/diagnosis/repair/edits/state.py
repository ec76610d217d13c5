"""State that is shared or kept where it should be fresh, and the other way round."""

from tree_sitter import Node

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.marks import ADDING
from judge.diagnosis.repair.shapes import contains, parts
from judge.diagnosis.repair.writing import Change, replace
from judge.languages import complaints
from judge.languages.code import plain_name
from judge.languages.outline import name_of
from judge.languages.parsing import field, text_of
from judge.model.repair import Concern

_FACTORIES = {"default_factory", "Factory", "factory", "__slots__"}
"""With one of these, a line in a class gives each object its own."""


def _class_of(node: Node) -> Node | None:
    kinds = "class_definition", "class_declaration", "class_specifier", "struct_specifier"
    return next((each for each in shapes.ancestors(node) if each.type in kinds), None)


def _concern(editor: Editor, node: Node) -> Concern | None:
    """Whether what is shared is the children of a trie's nodes, which are made in a loop."""
    owner = _class_of(node)
    name, words = owner and field(owner, "name"), shapes.words_in(node)
    kinds = "call", "new_", "object_creation", "implicit_object"
    made = (n for n in editor.code.nodes if n.type.startswith(kinds) and shapes.loop_of(n))
    is_a_node = any(name in shapes.words_in(each)[:2] for each in made)
    if editor.dialect.has_braces:
        return (
            Concern.SHARED_NODES
            if is_a_node and name in words and {"[", "<"} & set(words)
            else None
        )
    stored = {text_of(each.target) for each in editor.code.bindings}
    is_a_table = {"{", "[", "dict", "defaultdict"} & set(words) and not _FACTORIES & set(words)
    is_hidden = node.type == "expression_statement" and f"self.{words[0]}" in stored
    return Concern.SHARED_NODES if is_a_node and is_a_table and not is_hidden else None


def class_attributes(editor: Editor) -> Edits:
    write = editor.write
    for binding in editor.code.bindings if not editor.dialect.has_braces else ():
        owner, statement = _class_of(binding.node), binding.node.parent
        if (
            not owner
            or not statement
            or contains(owner, shapes.function_of(statement) or editor.code.tree.root)
        ):
            continue
        line = f"self.{text_of(binding.target)} = {text_of(binding.value)}"
        complaint = f"puts {quoted(binding.target)} on the class, so every object shares that one"
        makers = [
            f for f in editor.code.functions if _class_of(f) == owner and name_of(f) == "__init__"
        ]
        changes: list[Change] = [
            write.instead(statement, f"def __init__(self):\n{write.unit}{line}")
        ]
        if owner.parent and text_of(owner.parent).startswith("@data"):
            hook = write.after(
                parts(statement.parent)[-1], f"def __post_init__(self):\n{write.unit}{line}"
            )
            changes = [write.remove(statement), hook]
        for maker in makers:
            changes = [write.remove(statement), write.before(_first_statement(maker), line)]
        yield edit(
            statement,
            complaint,
            0.2 + 2 * (not binding.value.child_count),
            *changes,
            concern=_concern(editor, statement),
        )


def _first_statement(function: Node) -> Node:
    body = shapes.statements_in(shapes.body_of(function))
    real = (
        n
        for n in body
        if shapes.expression_of(n).type
        not in (*shapes.QUOTES, "global_statement", "nonlocal_statement")
    )
    return next(real, body[0] if body else function)


def defaults(editor: Editor) -> Edits:
    for parameter in editor.code.of_type("default_parameter", "typed_default_parameter"):
        value, function = parameter.child_by_field_name("value"), shapes.function_of(parameter)
        if value and function and value.type in ("dictionary", "list", "call", "binary_operator"):
            name = field(parameter, "name")
            fresh = editor.write.when(f"{name} is None", f"{name} = {text_of(value)}")
            complaint = f"makes the default of `{name}` once, so every call shares that one"
            changes = replace(value, "None"), editor.write.before(_first_statement(function), fresh)
            concern = _concern(editor, parameter) if name_of(function) == "__init__" else None
            yield edit(parameter, complaint, 0, *changes, concern=concern)


def statics(editor: Editor) -> Edits:
    for word in editor.code.of_type("static"):
        declaration = next(
            n for n in shapes.ancestors(word) if n.type.endswith(("declaration", "definition"))
        )
        is_data = declaration.type in ("field_declaration", "declaration", "property_declaration")
        is_fixed = {"const", "constexpr"} & set(shapes.words_in(declaration))
        if is_data and not is_fixed:
            complaint = "is static, so every object shares it, and it keeps its value between calls"
            change = word.start_byte, word.end_byte + 1, ""
            yield edit(word, complaint, 1, change, concern=_concern(editor, declaration))


def resets(editor: Editor) -> Edits:
    """A variable outside the entry point that still holds the last input's value."""
    code, write = editor.code, editor.write
    changed = {
        text_of(shapes.indexing(b.target)[0]).rpartition(".")[2]
        for b in code.bindings
        if shapes.function_of(b.node)
    }
    changed |= {text_of(parts(n)[0]).rpartition(".")[2] for n in code.of_type(*shapes.COUNTING)}
    changed |= {
        c.receiver.rpartition(".")[2]
        for c in code.calls
        if c.name.lower() in (*ADDING, "setdefault", "set")
    }
    changed |= {
        text_of(b.value).rpartition(".")[2] for b in code.bindings if shapes.function_of(b.node)
    }
    changed |= {text_of(each) for call in code.own_calls for each in call.arguments}
    lasting = [
        (b.node, text_of(b.target), text_of(b.value))
        for b in code.bindings
        if not shapes.function_of(b.node)
    ]
    valued = {name for _, name, _ in lasting}
    for unset, _, declared in editor.scope.variables:
        if declared and not shapes.function_of(unset) and (name := text_of(unset)) not in valued:
            lasting.append((unset, name, "0" if name in editor.scope.numbers else "{}"))
    for node, name, value in lasting:
        for entry in code.entries if name in changed else ():
            complaint = f"sets `{name}` only once, so it keeps what earlier inputs left in it"
            for lines in _resetting(editor, node, name, value):
                yield edit(node, complaint, 1.2, write.before(_first_statement(entry), lines))


def _resetting(editor: Editor, node: Node, name: str, value: str) -> list[str]:
    dialect, owner = editor.dialect, _class_of(node)
    if not dialect.has_braces:
        ways = [
            f"{field(owner, 'name')}.{name} = {value}"
            if owner
            else f"global {name}\n{name} = {value}"
        ]
        return [f"{name}.clear()"] * (not owner) + [f"self.{name} = {value}"] * bool(owner) + ways
    ways = [f"{name} = {value}", f"{name}.clear()", f"{name}.Clear()", f"{name}.length = 0"]
    return list(map(editor.write.ended, ways))


def outer_variables(editor: Editor) -> Edits:
    """In Python, assigning to one makes a local variable instead."""
    for binding in editor.code.bindings if not editor.dialect.has_braces else ():
        function, name = shapes.function_of(binding.node), text_of(binding.target)
        if not function or name in map(text_of, editor.scope.parameters(function)):
            continue
        outer = [
            v.scope
            for v in editor.scope.variables
            if text_of(v.name) == name and v.scope != function and contains(v.scope, function)
        ]
        if outer:
            word = "nonlocal" if outer[-1].parent else "global"
            complaint = f"assigns to a new local `{name}`, not to the one outside its function"
            yield edit(
                binding.node,
                complaint,
                1,
                editor.write.before(_first_statement(function), f"{word} {name}"),
            )
    for binding in editor.code.bindings:
        name, function = text_of(binding.target), shapes.function_of(binding.node)
        fields = [
            each
            for each in editor.scope.values(binding.node)
            if each.rpartition(".")[2] == name != each
        ]
        for each in fields if not binding.declares else ():
            complaint = f"assigns to a local `{name}`, not to the field of that name"
            yield edit(binding.node, complaint, 1.5, replace(binding.target, each))


def caches(editor: Editor) -> Edits:
    for decorator in editor.code.of_type("decorator"):
        after = decorator.next_sibling
        if "cache" in text_of(decorator) and after:
            complaint = "caches a result that depends on more than the arguments"
            yield edit(
                decorator,
                complaint,
                1,
                (decorator.start_byte, after.start_byte, ""),
                concern=Concern.CACHE,
            )
    for binding in editor.code.bindings:
        key, statement = binding.value, editor.code.statement_of(binding.node)
        if (
            statement
            and key.type in ("tuple", "template_string")
            and editor.code.searches_in(shapes.function_of(key) or key)
        ):
            for name in editor.scope.visible(statement):
                if name in editor.scope.numbers and name not in {
                    text_of(each).strip("${}") for each in parts(key)
                }:
                    more = f", {name}" if key.type == "tuple" else f",${{{name}}}"
                    change = key.end_byte - 1, key.end_byte - 1, more
                    yield edit(
                        key,
                        "leaves out of its key something that the result depends on",
                        1.8,
                        change,
                        concern=Concern.CACHE,
                    )


def references(editor: Editor) -> Edits:
    """In C++, a parameter is a copy unless it says otherwise."""
    for parameter in editor.code.of_type("parameter_declaration"):
        declared, name = (
            parameter.child_by_field_name("type"),
            parameter.child_by_field_name("declarator"),
        )
        if not declared or not name:
            continue
        if name.type == "identifier":
            cost = 3.5 if declared.type == "primitive_type" else 1
            yield edit(
                parameter,
                complaints.PASSED_A_COPY,
                cost,
                replace(declared, f"{text_of(declared)}&"),
            )
        elif name.type == "reference_declarator" and not text_of(declared).startswith(
            "vector<vector"
        ):
            complaint = (
                f"shares {quoted(parts(name)[0])} with its caller, who sees every change to it"
            )
            yield edit(parameter, complaint, 3.5, replace(name.children[0], ""))


def first_cells(editor: Editor) -> Edits:
    """A path or a set of visited cells that should begin with the first cell in it."""
    empties = {
        "set()": "{{{}}}",
        "[]": "[{}]",
        "newSet()": "new Set([{}])",
        '""': "{}",
        "0": "1 << ({})",
    }
    places = [each for call in editor.code.searches for each in call.arguments]
    groups = filter(shapes.function_of, editor.code.of_type(*shapes.GROUPS))
    places += (each for group in groups for each in parts(group)[2:])
    for node in *places, *(b.value for b in editor.code.bindings if shapes.function_of(b.node)):
        template = empties.get(shapes.squeezed(node))
        for thing in _first_things(editor, node) if template else ():
            assert template
            if ("*" in thing) == (text_of(node) == "0"):
                complaint = "begins without the first cell"
                yield edit(node, complaint, 3.2, replace(node, template.format(thing)))


def _first_things(editor: Editor, node: Node) -> list[str]:
    scope = editor.scope
    pairs = [cell[2:] for cell in editor.cells_at(node)]
    for call in editor.code.searches:
        names = [
            text_of(each)
            for each in call.arguments
            if each.type == "identifier" and scope.is_number(each)
        ]
        if shapes.function_of(call.node) == shapes.function_of(node) and names[1:]:
            pairs.append((names[0], names[1]))
    opening, closing = "[]" if editor.dialect.has_braces else "()"
    things = [f"{opening}{row}, {column}{closing}" for row, column in pairs]
    things += (text_of(cell.node) for cell in editor.cells_at(node))
    widths = {text_of(parts(n)[-1]) for n in editor.code.nodes if shapes.operator_of(n) == "*"}
    things += (
        f"{row} * {width} + {column}"
        for row, column in pairs
        for width in sorted(widths)
        if width.isidentifier()
    )
    cells = [name for name, kind in editor.code.signature.parameters.items() if kind.is_cell]
    return things + [name for name in scope.visible(node) if plain_name(name) in (*cells, "start")]


KINDS = (
    class_attributes,
    defaults,
    statics,
    resets,
    outer_variables,
    caches,
    references,
    first_cells,
)
