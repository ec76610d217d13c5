"""A call that lacks its receiver, its brackets or an argument, or has one too many."""

from collections.abc import Iterator

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import Call, parts
from judge.diagnosis.syntax.writing import replace
from judge.languages.outline import name_of
from judge.languages.parsing import text_of
from judge.model.repair import Cost


def receivers(editor: Editor) -> Edits:
    """Where a method or a field is reached only through the object."""
    code, own = editor.code, editor.dialect.own_object
    members = {text_of(node.children[-1]) for node in code.of_type(*shapes.MEMBERS)}
    members |= {name_of(each) for each in code.functions if shapes.is_a_method(each)}
    members |= {text_of(b.target) for b in code.bindings if not shapes.function_of(b.node)}
    local = {name_of(each) for each in code.functions if not shapes.is_a_method(each)}
    if not own:
        return
    for name in code.names:
        text = text_of(name)
        is_unknown = text not in local and text not in editor.scope.visible(name)
        is_used = code.statement_of(name) and name.parent not in code.functions
        if text in members and is_unknown and is_used:
            complaint = f"uses `{text}` alone, though it belongs to the object"
            cost = Cost.POSSIBLE if name in code.stored else Cost.LIKELY
            yield edit(name, complaint, cost, replace(name, f"{own}.{text}"), family=text)
    for member in code.of_type(*shapes.MEMBERS):
        text = text_of(member.children[-1])
        if text_of(member.children[0]) == own and text in (*local, *editor.scope.visible(member)):
            complaint = f"looks for `{text}` in the object, and needs the local one"
            yield edit(
                member, complaint, Cost.LIKELY, replace(member, text), family=text_of(member)
            )
    for function in filter(shapes.is_a_method, code.functions):
        listed = function.child_by_field_name("parameters")
        if listed and editor.dialect.takes_its_object and own not in shapes.words_in(listed):
            start, first = listed.start_byte + 1, f"{own}, " if parts(listed) else own
            complaint = "defines a method that takes no object"
            yield edit(function, complaint, Cost.LIKELY, (start, start, first))


def brackets(editor: Editor) -> Edits:
    code = editor.code
    uncalled = [n for n in code.names if text_of(n) in (*code.classes, "set", "dict", "list")]
    for node in uncalled:
        if not shapes.is_called(node) and shapes.function_of(node):
            complaint, text = f"names {quoted(node)}, and does not call it", text_of(node)
            yield edit(node, complaint, Cost.LIKELY, replace(node, f"{text}()"), family=text)


def arguments(editor: Editor) -> Edits:
    code = editor.code
    functions = {name_of(each): each for each in code.functions}
    for maker in (f for f in code.functions if f" {name_of(f)}(" in editor.dialect.initialiser):
        functions[shapes.class_around(maker)] = maker
    for call in (each for each in code.calls if each.name in functions):
        listed, function = call.node.child_by_field_name("arguments"), functions[call.name]
        wanted, given = list(map(text_of, editor.scope.parameters(function))), call.arguments
        how_many = "many" if len(given) > len(wanted) else "few"
        complaint = f"passes `{call.name}` too {how_many} arguments"
        for new, cost, family in _other_arguments(editor, call, wanted):
            change = replace(listed or call.node, f"({', '.join(new)})")
            yield edit(call.node, complaint, cost, change, family=f"{call.name} {family}")


def _other_arguments(
    editor: Editor, call: Call, wanted: list[str]
) -> Iterator[tuple[list[str], int, str]]:
    """With fewer or more, as the function wants. Each has its cost and its family."""
    given = list(map(text_of, call.arguments))
    if len(given) + 1 < len(wanted):
        yield [*given, *wanted[len(given) :]], Cost.LIKELY, "the rest"
    for place in range(len(given) + 1):
        before, after = given[:place], given[place:]
        if len(given) > len(wanted):
            yield [*before, *after[1:]], Cost.LIKELY, f"{place}"
        elif len(given) < len(wanted):
            likely = [wanted[place], *(editor.write.plus(wanted[place], s) for s in "+-"), "0", "1"]
            for value in *likely, *editor.scope.values(call.node):
                cost = Cost.LIKELY if value in likely else Cost.UNLIKELY
                yield [*before, value, *after], cost, f"{place} {value}"


KINDS = receivers, brackets, arguments
