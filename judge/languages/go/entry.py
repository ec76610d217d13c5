"""The generated call of a Go submission."""

import json

from tree_sitter import Node

from judge.languages.code import form_literal, pascal_case, plain_name, shape, spelling_among
from judge.languages.parsing import Tree, field, text_of, tokens
from judge.model.program import Form
from judge.model.signature import Signature
from judge.model.types import BOARD

# The built-in print and println write to standard error, which carries the replies.
_SUPPLIED = {
    "kataStep": "func kataStep() bool { return kata.Step() }",
    "kataVariant": "func kataVariant() int { return kata.Variant }",
    "main": "func main() {}",
    "print": 'func print(values ...any) { kata.Print(values, "") }',
    "println": r'func println(values ...any) { kata.Print(values, "\n") }',
}


def entry_point(tree: Tree, signature: Signature) -> str:
    """It serves from an initialiser, so a demo's main never runs."""
    functions = [field(each, "name") for each in tree.nodes("function_declaration")]
    lines = ["package main", 'import kata "kata/harness"']
    lines += [function for name, function in _SUPPLIED.items() if name not in functions]
    if not signature.is_class:
        callee = spelling_among(functions, signature.name)
        return "\n".join([*lines, _serving(signature, {"callee": callee}, callee, "nil")])

    callee = _constructor(tree, functions, signature)
    declared = _methods_of(tree, signature.name)
    methods = [_spelling(declared, method.name) for method in signature.methods]
    form = {"callee": callee, "methods": methods}
    # Only a call can tell the constructor's type. A method is bound anew for each call, since one
    # with a value receiver would otherwise see the object as it once was.
    types = [f"A{place}" for place in range(len(signature.parameters))]
    lines.append(
        f"func kataMade[{', '.join([*types, 'T'])} any](_ func({', '.join(types)}) T, made any) T "
        "{ return made.(T) }"
    )
    made = f"it := kataMade({callee}, made)"
    if signature.method:
        feeding = f"func(made, fed any) any {{ {made}; return kata.Feed(it.{methods[0]}, fed) }}"
        return "\n".join([*lines, _serving(signature, form, callee, feeding)])
    cases = "".join(
        f'case "{method.name}": return it.{spelled}, "{shape(method.returns)}"; '
        for method, spelled in zip(signature.methods, methods, strict=True)
    )
    bind = f'func(name string) (any, string) {{ switch name {{ {cases}}}; return nil, "" }}'
    binder = f"func(made any) kata.Methods {{ {made}; return {bind} }}"
    served = f"kata.ServeOperations({form_literal(form)}, {callee}, {binder})"
    return "\n".join([*lines, f"func init() {{ {served} }}\n"])


def _serving(signature: Signature, form: Form, callee: str, feeding: str) -> str:
    kinds = list(signature.parameters.values())
    board = kinds.index(BOARD) if BOARD in kinds else -1
    served = [
        form_literal(form),
        callee,
        feeding,
        str(board),
        *map(json.dumps, signature.parameters),
    ]
    return f"func init() {{ kata.Serve({', '.join(served)}) }}\n"


def _constructor(tree: Tree, functions: list[str], signature: Signature) -> str:
    """LeetCode's, Go's usual one or, where no argument is needed, the type's zero value."""
    for name in "Constructor", f"New{signature.name}":
        if (spelled := _spelling(functions, name)) in functions:
            return spelled
    owner = _spelling([field(each, "name") for each in tree.nodes("type_spec")], signature.name)
    return "Constructor" if signature.parameters else f"func() *{owner} {{ return new({owner}) }}"


def _methods_of(tree: Tree, owner: str) -> list[str]:
    """The owner's or, if it has none, those of every type, since it may embed one."""

    def is_owned(method: Node) -> bool:
        receiver = tokens(method.child_by_field_name("receiver") or method)
        return plain_name(owner) in (plain_name(text_of(token)) for token in receiver)

    methods = tree.nodes("method_declaration")
    return [field(method, "name") for method in list(filter(is_owned, methods)) or methods]


def _spelling(declared: list[str], name: str) -> str:
    """Of `Search` and `search`, the exported one: the other is likely to be its helper."""
    return spelling_among(declared, pascal_case(name))
