"""C++ starters and snippets."""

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

_NAMES = {"int": "int", "bool": "bool", "char": "char", "string": "string", "void": "void"}
_UNWRITTEN = '{\n        throw logic_error("not written yet");\n    }\n'


def starter(signature: Signature) -> str:
    def member(head: str, parameters: Mapping[str, Type]) -> str:
        listed = (
            f"{_type(kind)}& {name}" if kind.item else f"{_type(kind)} {name}"
            for name, kind in parameters.items()
        )
        return f"    {head}({', '.join(listed)}) {_UNWRITTEN}"

    if signature.is_class:
        owner, members = signature.name, [member(signature.name, signature.parameters)]
        members += (member(f"{_type(m.returns)} {m.name}", m.parameters) for m in signature.methods)
    else:
        (function,) = starters_methods(signature)
        head = f"{_type(function.returns)} {camel_case(function.name)}"
        owner, members = "Solution", [member(head, function.parameters)]
    return f"class {owner} {{\npublic:\n" + "\n".join(members) + "};\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
    if signature.operations:
        return _operations(signature, form, case)
    given = arguments(signature, form, case)
    declared = "".join(
        f"{_type(kind)} {name} = {braced(kind, value)}; " for name, kind, value in given
    )
    method = signature.method
    usual = signature.name if method else f"Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({', '.join(name for name, _, _ in given)})"
    if method is None:
        return f"{{ {declared}{'' if signature.in_place else 'auto got = '}{call}; }}"
    fed = signature.inputs[method.feed]
    each = f"{_type(fed)}{{{braced(fed, case[method.feed]).removeprefix('{').removesuffix('}')}}}"
    query = method_spelling(signature, form, method.name)
    asked = f"auto got = it.{query}(x)" if signature.returns.item else f"cout << it.{query}(x)"
    return f"{{ {declared}auto it = {call}; for (auto x : {each}) {{ {asked}; }} }}"


def _operations(signature: Signature, form: Form, case: Case) -> str:
    declarations: list[str] = []

    def literal(declared: Type, value: object) -> str:
        """A list is passed by reference, so it needs a name."""
        if not declared.item:
            return braced(declared, value)
        name = f"list{len(declarations) + 1}"
        declarations.append(f"{_type(declared)} {name} = {braced(declared, value)}")
        return name

    has_lists = any(method.returns.item for method in signature.methods)
    printing = "{{ auto got = {}; }}" if has_lists else "cout << {} << endl"
    made_with, calls = written_calls(signature, form, case, literal, printing)
    made = f"auto& it = *new {form.get('callee', signature.name)}({made_with})"
    return f"{{ {'; '.join([*declarations, made, *calls])}; }}"


def _type(declared: Type) -> str:
    return f"vector<{_type(declared.item)}>" if declared.item else _NAMES[declared.kind]
