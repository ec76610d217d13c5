"""State that is shared or kept where it should be fresh, and the other way round."""

from collections.abc import Iterator

from tree_sitter import Node

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.caches import Cache
from judge.diagnosis.syntax.inference import Kind
from judge.diagnosis.syntax.shapes import class_around, contains, parts
from judge.diagnosis.syntax.writing import Change, replace, without_the_term
from judge.languages import complaints
from judge.languages.outline import name_of
from judge.languages.parsing import field, text_of, walk
from judge.model.repair import Concern, Cost

Shared = Iterator[tuple[Node, str, str, list[Change]]]
"""For each value: its place, its name, the complaint, and the changes that unshare it."""


def _first_statement(function: Node) -> Node:
    body = shapes.statements_in(shapes.body_of(function))
    idle = *shapes.QUOTES, "global_statement", "nonlocal_statement"
    return next((n for n in body if shapes.expression_of(n).type not in idle), [*body, function][0])


def shared(editor: Editor) -> Edits:
    """One value for every object of a class, or for every call of a function."""
    found = *_on_the_class(editor), *_in_defaults(editor), *_in_statics(editor)
    for at, name, complaint, changes in found:
        fields = editor.code.of_type(*shapes.MEMBERS)
        if any(editor.holds_nodes(n) for n in fields if text_of(n.children[-1]) == name):
            yield edit(at, complaint, Cost.PLAIN, *changes, concern=Concern.SHARED_NODES)
        yield edit(at, complaint, Cost.LIKELY, *changes)


def _on_the_class(editor: Editor) -> Shared:
    code, opening, write = editor.code, editor.dialect.initialiser, editor.write
    for node, target, _, value in code.bindings:
        owner, statement, name = class_around(node), node.parent, text_of(target)
        own = f"{editor.dialect.own_object}.{name}"
        if not (opening and owner and statement) or shapes.function_of(node):
            continue
        is_replaced = any(
            text_of(each) == own and class_around(each) == owner for each in code.stored
        )
        if not is_replaced and "factory" not in text_of(value).lower():
            line = f"{own} = {text_of(value)}"
            changes = [write.instead(statement, f"{opening}\n{write.unit}{line}")]
            for maker in code.functions:
                if class_around(maker) == owner and f" {name_of(maker)}(" in opening:
                    changes = [write.remove(statement), write.before(_first_statement(maker), line)]
            complaint = f"puts `{name}` on the class, so every object shares that one"
            yield statement, name, complaint, changes


def _in_defaults(editor: Editor) -> Shared:
    code, dialect, write = editor.code, editor.dialect, editor.write
    for parameter in code.of_type("default_parameter", "typed_default_parameter"):
        default, function = parameter.child_by_field_name("value"), shapes.function_of(parameter)
        if default and function and editor.types.kind_of(default) in (Kind.COLLECTION, Kind.OBJECT):
            name, first = field(parameter, "name"), _first_statement(function)
            fresh = write.when(dialect.is_null[0].format(name), f"{name} = {text_of(default)}")
            changes = [replace(default, dialect.null), write.before(first, fresh)]
            kept = next((text_of(b.target) for b in code.bindings if text_of(b.value) == name), "")
            complaint = f"makes the default of `{name}` once, so every call shares that one"
            yield parameter, kept.rpartition(".")[2], complaint, changes


def _in_statics(editor: Editor) -> Shared:
    complaint = "is static, so every object shares it, and it keeps its value between calls"
    for each in editor.code.of_type("field_declaration", "declaration", "property_declaration"):
        words = [n for n in walk(each) if n.type in ("static", "inline")]
        names = [text_of(v.name) for v in editor.scope.variables if contains(each, v.name)]
        is_constant = not {"const", "constexpr"}.isdisjoint(shapes.words_in(each))
        if words and names and not is_constant and not shapes.body_of(parts(each)[0]):
            yield words[0], names[0], complaint, [(n.start_byte, n.end_byte + 1, "") for n in words]


def hidden(editor: Editor) -> Edits:
    """A new variable that hides the one outside."""
    code, scope, words = editor.code, editor.scope, editor.dialect.outer_variable
    for binding in code.bindings:
        node, target, sign, _ = binding
        statement, function = code.statement_of(node), shapes.function_of(node)
        if not statement or not function:
            continue
        name = text_of(target)
        outer = scope.variable_named(name, function.parent or function)
        complaint = f"makes a new `{name}`, which hides the one outside"
        if binding.declares and name in scope.visible(statement):
            first = next(b.target for b in code.bindings if contains(statement, b.node))
            change = statement.start_byte, first.start_byte, ""
            change = replace(sign, "=") if sign.type == ":=" else change
            yield edit(node, complaint, Cost.PLAIN, change, family="hidden")
        elif words and outer and name not in map(text_of, scope.parameters(function)):
            for_a_function, for_a_global = words
            line = f"{for_a_function if outer.scope.parent else for_a_global} {name}"
            opening = editor.write.before(_first_statement(function), line)
            yield edit(node, complaint, Cost.LIKELY, opening)


def references(editor: Editor) -> Edits:
    """A parameter that is a copy and should be the caller's own value."""
    for parameter in editor.code.of_type("parameter_declaration"):
        declared, taken = map(parameter.child_by_field_name, ("type", "declarator"))
        if declared and taken and taken.type == "identifier":
            cost = Cost.REMOTE if declared.type == "primitive_type" else Cost.LIKELY
            change = replace(declared, f"{text_of(declared)}&")
            yield edit(parameter, complaints.PASSED_A_COPY, cost, change)


def first_values(editor: Editor) -> Edits:
    for name, scope, _ in editor.scope.variables:
        holder, complaint = name.parent, f"gives {quoted(name)} no first value"
        while holder and holder.type in ("pointer_declarator", "array_declarator"):
            name, holder = holder, holder.parent
        is_declared = holder and holder.type.endswith(("declarator", "declaration"))
        if is_declared and scope not in editor.code.functions and "=" not in text_of(holder):
            for value in editor.dialect.first_values:
                change = name.end_byte, name.end_byte, f" = {value}"
                yield edit(name, complaint, Cost.LIKELY, change)


def caches(editor: Editor) -> Edits:
    """A cache that gives wrong results is removed whole."""
    for cache in editor.marks.caches:
        complaint = "reuses a stored result, although the result depends on more than its key"
        cost = Cost.PLAIN if editor.ignores_the_path(cache) else Cost.LIKELY
        yield edit(cache.lookup, complaint, cost, *_without(editor, cache), concern=Concern.CACHE)


def _without(editor: Editor, cache: Cache) -> Iterator[Change]:
    code, lookup, name = editor.code, cache.lookup, cache.subject.rpartition(".")[2]
    if not cache.subject:
        yield lookup.start_byte, (lookup.next_sibling or lookup).start_byte, ""
        return
    branch = code.statement_of(lookup)
    if not branch or shapes.operator_of(lookup.parent or lookup) in shapes.LOGICAL:
        branch = lookup
    yield without_the_term(lookup) if branch == lookup else editor.write.remove(branch)
    simple = [*code.of_type("field_declaration"), *filter(editor.is_simple, code.statements)]
    uses = [n for n in simple if name in shapes.words_in(n) and not contains(branch, n)]
    is_passed = any(name in map(text_of, call.arguments) for call in code.own_calls)
    for statement in uses:
        value, following = shapes.returned(statement), statement.next_named_sibling
        stored = shapes.as_bindings(value or shapes.expression_of(statement))
        is_returned = value or (following and following in uses and shapes.returned(following))
        if stored and stored[0].target.type in shapes.INDEXING and is_returned:
            yield replace(statement, editor.write.ended(f"return {text_of(stored[0].value)}"))
        elif not code.searches_in(statement) and (code.is_in_a_search(statement) or not is_passed):
            yield editor.write.remove(statement)


KINDS = shared, hidden, references, first_values, caches
