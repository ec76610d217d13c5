"""A call that lacks its receiver, its brackets or an argument, or has one too many."""

import itertools

from judge.diagnosis.repair import shapes
from judge.diagnosis.repair.edits.editor import Editor, Edits, edit, quoted
from judge.diagnosis.repair.shapes import parts
from judge.diagnosis.repair.writing import replace
from judge.languages.outline import name_of
from judge.languages.parsing import field, text_of

_USUALLY_CALLED = "pop", "popleft", "copy", "items", "values", "keys", "shift", "sort", "reverse"


def receivers(editor: Editor) -> Edits:
    """Python and JavaScript reach a method or a field only through the object."""
    code = editor.code
    if editor.dialect.switch:
        return
    own = "this" if editor.dialect.has_braces else "self"
    members = {text_of(node.children[-1]) for node in code.of_type(*shapes.MEMBERS)}
    members |= {name_of(each) for each in code.functions if shapes.is_a_method(each)}
    members |= {text_of(b.target) for b in code.bindings if not shapes.function_of(b.node)}
    local = {name_of(each) for each in code.functions if not shapes.is_a_method(each)}
    for name in code.names:
        text = text_of(name)
        is_unknown = text not in local and text not in editor.scope.visible(name, after=True)
        is_used = shapes.function_of(name) and name.parent not in code.functions
        if text in members and is_unknown and is_used:
            complaint = f"uses `{text}` alone, though it belongs to the object"
            yield edit(name, complaint, 0.5, replace(name, f"{own}.{text}"))
    for member in code.of_type(*shapes.MEMBERS):
        text = text_of(member.children[-1])
        if text_of(member.children[0]) == own and text in (*local, *editor.scope.visible(member)):
            complaint = f"looks for `{text}` in the object, and means the local one"
            yield edit(member, complaint, 2, replace(member, text))
    for function in code.functions if own == "self" else ():
        listed = function.child_by_field_name("parameters")
        if listed and shapes.is_a_method(function) and "self" not in shapes.words_in(listed):
            change = (
                listed.start_byte + 1,
                listed.start_byte + 1,
                "self" + ", " * bool(parts(listed)),
            )
            yield edit(function, "defines a method that takes no object", 0.5, change)


def brackets(editor: Editor) -> Edits:
    code = editor.code
    classes = [field(node, "name") for node in code.of_type("class_definition")]
    called = {call.node.children[0] for call in code.calls}
    uncalled = [name for name in code.names if text_of(name) in (*classes, "set", "dict", "list")]
    uncalled += (
        n for n in code.of_type(*shapes.MEMBERS) if text_of(n.children[-1]) in _USUALLY_CALLED
    )
    for node in uncalled:
        if node not in called and shapes.function_of(node):
            complaint = f"names {quoted(node)}, and does not call it"
            yield edit(node, complaint, 0.8, replace(node, f"{text_of(node)}()"))


def arguments(editor: Editor) -> Edits:
    for call in editor.code.own_calls:
        function = next(each for each in editor.code.functions if name_of(each) == call.name)
        wanted, given = editor.scope.parameters(function), call.arguments
        if len(given) > len(wanted):
            for one, other in itertools.pairwise(given):
                complaint = f"passes `{call.name}` an argument too many"
                yield edit(one, complaint, 0.5, (one.start_byte, other.start_byte, ""))
                yield edit(other, complaint, 0.5, (one.end_byte, other.end_byte, ""))
        elif len(given) < len(wanted):
            yield from _with_another_argument(editor, call, list(map(text_of, wanted)))


def _with_another_argument(editor: Editor, call: shapes.Call, wanted: list[str]) -> Edits:
    complaint, texts = f"passes `{call.name}` too few arguments", list(map(text_of, call.arguments))
    listed = call.node.child_by_field_name("arguments")
    assert listed
    spread = "..." if editor.dialect.has_braces else "*"
    for place in range(len(texts) + 1):
        same = wanted[place]
        likely = [same, editor.write.plus(same, "+"), editor.write.plus(same, "-"), "0", "1"]
        for value in *likely, *editor.scope.values(call.node):
            more = ", ".join([*texts[:place], value, *texts[place:]])
            yield edit(
                call.node, complaint, 1.5 if value in likely else 3, replace(listed, f"({more})")
            )
    for each in call.arguments:
        yield edit(call.node, complaint, 1, replace(each, spread + text_of(each)))


def whole_words(editor: Editor) -> Edits:
    """A search that is given what is left of the word, but not without the letter just read."""
    code = editor.code
    indexed = (shapes.indexing(node) for node in code.of_type(*shapes.INDEXING))
    read = {text_of(name) for name, indexes in indexed if list(map(text_of, indexes)) == ["0"]}
    rest = "{}.slice(1)" if editor.dialect.has_braces else "{}[1:]"
    for each in (each for call in code.own_calls for each in call.arguments):
        if text_of(each) in read and not editor.dialect.switch:
            complaint = f"passes {quoted(each)} on with its first letter, which has been used"
            yield edit(each, complaint, 2, replace(each, rest.format(text_of(each))))


def wrappers(editor: Editor) -> Edits:
    """A call around a value that should not be there, and a length that is missing."""
    for call in editor.code.calls:
        for inner in (
            call.arguments[:2] if call not in editor.code.own_calls and not call.receiver else ()
        ):
            complaint = f"needs no call of `{call.name}` in {quoted(call.node)}"
            yield edit(call.node, complaint, 4, replace(call.node, text_of(inner)))
    sized = {
        name
        for name, kind in editor.code.signature.inputs.items()
        if kind.item or kind.kind == "string"
    }
    sized |= {effect.subject for effect in editor.marks.effects if not effect.target}
    for name in editor.code.names:
        is_a_side = name.parent and shapes.operator_of(name.parent) in (
            "==",
            "===",
            "-",
            *shapes.ORDERINGS,
        )
        for template in editor.dialect.lengths if is_a_side and text_of(name) in sized else ():
            complaint = f"uses {quoted(name)} itself where it needs a number"
            yield edit(name, complaint, 2, replace(name, template.format(text_of(name))))


KINDS = receivers, brackets, arguments, whole_words, wrappers
