"""Java starters and snippets."""

import json
from collections.abc import Mapping

from judge.languages.code import (
    arguments,
    braced,
    camel_case,
    method_spelling,
    starters_methods,
    written_calls,
)
from judge.model.program import Form
from judge.model.signature import Case, Signature
from judge.model.types import Type

_PLAIN = {"int": "int", "bool": "boolean", "char": "char", "string": "String", "void": "void"}
_BOXED = {"int": "Integer", "bool": "Boolean", "char": "Character", "string": "String"}
_UNWRITTEN = '{\n        throw new UnsupportedOperationException("not written yet");\n    }\n'


def starter(signature: Signature) -> str:
    def listed(parameters: Mapping[str, Type]) -> str:
        return ", ".join(f"{_array(kind)} {name}" for name, kind in parameters.items())

    owner = signature.name if signature.is_class else "Solution"
    heads = [f"{owner}({listed(signature.parameters)})"] if signature.is_class else []
    for method in starters_methods(signature):
        name = method.name if signature.is_class else camel_case(method.name)
        returns = _list(method.returns) if method.returns.item else _array(method.returns)
        heads.append(f"{returns} {name}({listed(method.parameters)})")
    return f"class {owner} {{\n" + "\n".join(f"    public {h} {_UNWRITTEN}" for h in heads) + "}\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
    if signature.operations:
        made_with, calls = written_calls(signature, form, case, _array_of, "System.out.println({})")
        made = f"var it = {form.get('callee', f'new {signature.name}')}({made_with})"
        return f"{{ {'; '.join([made, *calls])}; }}"
    given = {
        name: _list_of(kind, value) if name in form.get("lists", ()) else _array_of(kind, value)
        for name, kind, value in arguments(signature, form, case)
    }
    written = ", ".join(name if name == signature.in_place else given[name] for name in given)
    method = signature.method
    usual = f"new {signature.name}" if method else f"new Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({written})"
    if signature.in_place:
        return f"{{ var {signature.in_place} = {given[signature.in_place]}; {call}; }}"
    if method is None:
        return f"System.out.println({call});"
    fed = case[method.feed]
    each = (
        f"{json.dumps(fed)}.toCharArray()"
        if isinstance(fed, str)
        else _array_of(signature.inputs[method.feed], fed)
    )
    query = method_spelling(signature, form, method.name)
    return f"{{ var it = {call}; for (var x : {each}) System.out.println(it.{query}(x)); }}"


def _array(declared: Type) -> str:
    return f"{_array(declared.item)}[]" if declared.item else _PLAIN[declared.kind]


def _list(declared: Type) -> str:
    if declared.is_cell:
        return _array(declared)
    return f"List<{_list(declared.item)}>" if declared.item else _BOXED[declared.kind]


def _array_of(declared: Type, value: object) -> str:
    return (f"new {_array(declared)}" if declared.item else "") + braced(declared, value)


def _list_of(declared: Type, value: object) -> str:
    return braced(declared, value, "Arrays.asList(", ")")
