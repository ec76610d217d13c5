"""A call that lacks its receiver, its brackets or an argument, or has one too many."""

from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.shapes import parts
from judge.diagnosis.syntax.writing import replace
from judge.languages.outline import name_of
from judge.languages.parsing import field, text_of
from judge.model.repair import Cost

_USUALLY_CALLED = *shapes.TAKING, "copy", "items", "values", "keys", "sort", "reverse"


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
            yield edit(name, complaint, cost, replace(name, f"{own}.{text}"), way=text)
    for member in code.of_type(*shapes.MEMBERS):
        text = text_of(member.children[-1])
        if text_of(member.children[0]) == own and text in (*local, *editor.scope.visible(member)):
            complaint = f"looks for `{text}` in the object, and needs the local one"
            yield edit(member, complaint, Cost.LIKELY, replace(member, text), way=text_of(member))
    for function in filter(shapes.is_a_method, code.functions):
        listed = function.child_by_field_name("parameters")
        if listed and editor.dialect.takes_its_object and own not in shapes.words_in(listed):
            start, first = listed.start_byte + 1, f"{own}, " if parts(listed) else own
            complaint = "defines a method that takes no object"
            yield edit(function, complaint, Cost.LIKELY, (start, start, first))


def brackets(editor: Editor) -> Edits:
    code = editor.code
    classes = [field(node, "name") for node in code.of_type("class_definition")]
    uncalled = [name for name in code.names if text_of(name) in (*classes, "set", "dict", "list")]
    uncalled += (
        n for n in code.of_type(*shapes.MEMBERS) if text_of(n.children[-1]) in _USUALLY_CALLED
    )
    for node in uncalled:
        if not shapes.is_called(node) and shapes.function_of(node):
            complaint, text = f"names {quoted(node)}, and does not call it", text_of(node)
            yield edit(node, complaint, Cost.LIKELY, replace(node, f"{text}()"), way=text)
    for call in code.calls:
        if call not in code.own_calls and not call.receiver:
            complaint = f"needs no call of `{call.name}` in {quoted(call.node)}"
            for inner in call.arguments[:2]:
                yield edit(call.node, complaint, Cost.REMOTE, replace(call.node, text_of(inner)))


def arguments(editor: Editor) -> Edits:
    plus = editor.write.plus
    for node, _, called, given in editor.code.own_calls:
        function = next(each for each in editor.code.functions if name_of(each) == called)
        wanted = list(map(text_of, editor.scope.parameters(function)))
        texts, lists = list(map(text_of, given)), list[tuple[list[str], int, str]]()
        for place in range(len(given) + 1):
            before, after = texts[:place], texts[place:]
            if len(given) > len(wanted):
                lists.append(([*before, *after[1:]], Cost.LIKELY, f"{place}"))
            elif len(given) < len(wanted):
                likely = [wanted[place], *(plus(wanted[place], sign) for sign in "+-"), "0", "1"]
                for value in *likely, *editor.scope.values(node):
                    cost = Cost.LIKELY if value in likely else Cost.UNLIKELY
                    lists.append(([*before, value, *after], cost, f"{place} {value}"))
        complaint = f"passes `{called}` too {'many' if given[len(wanted) :] else 'few'} arguments"
        for new, its_cost, way in lists:
            change = replace(node.child_by_field_name("arguments") or node, f"({', '.join(new)})")
            yield edit(node, complaint, its_cost, change, way=f"{called} {way}")


KINDS = receivers, brackets, arguments
