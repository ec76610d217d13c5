"""Go starters and snippets, and the generated call."""

import json
import re

from judge.languages.code import (
    any_spelling,
    bare,
    braced,
    camel_case,
    pascal_case,
    with_the_answer_named,
)
from judge.model.program import Form
from judge.model.signature import BOARD, Case, Signature, Type

_NAMES = {"int": "int", "bool": "bool", "char": "byte", "string": "string"}
_UNWRITTEN = '{\n\tpanic("not written yet")\n}\n'
# The built-in print and println write to standard error, which carries the replies.
_SUPPLIED = {
    "main": "func main() {}",
    "print": 'func print(values ...any) { kata.Print(values, "") }',
    "println": r'func println(values ...any) { kata.Print(values, "\n") }',
}


def starter(signature: Signature) -> str:
    parameters = ", ".join(f"{name} {_type(kind)}" for name, kind in signature.parameters.items())
    method, returns = signature.method, _type(signature.returns)
    if method is None:
        result = "" if signature.in_place else f"{returns} "
        return f"func {camel_case(signature.name)}({parameters}) {result}{_UNWRITTEN}"
    query = f"{pascal_case(method.name)}({method.parameter} {_type(method.takes)})"
    return (
        f"type {signature.name} struct {{\n}}\n\n"
        f"func Constructor({parameters}) {signature.name} {_UNWRITTEN}\n"
        f"func (this *{signature.name}) {query} {returns} {_UNWRITTEN}"
    )


def statement(signature: Signature, form: Form, case: Case) -> str:
    declared, written = with_the_answer_named(signature, form, case, _value, "{name} := {value}; ")
    method = signature.method
    call = f"{form.get('callee', 'Constructor' if method else signature.name)}({written})"
    if method is None:
        return f"{{ {declared}{call} }}" if declared else f"fmt.Println({call})"
    fed = case[method.feed]
    each = (
        f"[]byte({json.dumps(fed)})"
        if isinstance(fed, str)
        else _value(signature.inputs[method.feed], fed)
    )
    query = form.get("method", pascal_case(method.name))
    return f"{{ it := {call}; for _, x := range {each} {{ fmt.Println(it.{query}(x)) }} }}"


def entry_point(text: str, signature: Signature) -> str:
    """It serves from an initialiser, so a demo's main never runs."""
    code, method = bare(text), signature.method
    names = (
        f"Constructor|(?i:new){any_spelling(signature.name)}"
        if method
        else any_spelling(signature.name)
    )
    callee = _declared(code, rf"func\s+({names})\s*\(", signature.name)
    form, feeding = {"callee": callee}, "nil"
    if method:
        query = _declared(
            code, rf"func\s*\([^)]*\)\s*({any_spelling(method.name)})\s*\(", method.name
        )
        form["method"] = query
        receiver = f"kata.Made({callee}, made)"
        feeding = (
            f"func(made, fed any) any {{ it := {receiver}; return kata.Feed(it.{query}, fed) }}"
        )
    kinds = list(signature.parameters.values())
    board = kinds.index(BOARD) if BOARD in kinds else -1
    served = [json.dumps(json.dumps(form)[1:-1]), callee, feeding, str(board)]
    served += map(json.dumps, signature.parameters)
    lines = ["package main", 'import kata "kata/harness"']
    lines += [function for name, function in _SUPPLIED.items() if not _defines(code, name)]
    return "\n".join([*lines, f"func init() {{ kata.Serve({', '.join(served)}) }}\n"])


def _declared(code: str, pattern: str, otherwise: str) -> str:
    found = re.search(pattern, code)
    return found[1] if found else otherwise


def _defines(code: str, name: str) -> bool:
    return bool(re.search(rf"\bfunc\s+{name}\s*[(\[]", code))


def _type(declared: Type) -> str:
    return f"[]{_type(declared.item)}" if declared.item else _NAMES[declared.kind]


def _value(declared: Type, value: object) -> str:
    return (_type(declared) if declared.item else "") + braced(declared, value)
