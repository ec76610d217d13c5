"""JavaScript and TypeScript starters and snippets."""

import json
from collections.abc import Mapping

from judge.languages.code import (
    camel_case,
    method_spelling,
    starters_methods,
    with_the_answer_named,
    written_calls,
)
from judge.model.program import Form
from judge.model.signature import Case, Signature
from judge.model.types import Type

_NAMES = {"int": "number", "bool": "boolean", "char": "string", "string": "string", "void": "void"}
_UNWRITTEN = 'throw new Error("not written yet");'


def starter(signature: Signature, typed: bool = False) -> str:
    def head(name: str, parameters: Mapping[str, Type], returns: Type | None) -> str:
        listed = ", ".join(each + annotation(kind) for each, kind in parameters.items())
        return f"{name}({listed}){annotation(returns)}"

    def annotation(declared: Type | None) -> str:
        return f": {_type(declared)}" if typed and declared else ""

    if not signature.is_class:
        (only,) = starters_methods(signature)
        function = head(camel_case(only.name), only.parameters, only.returns)
        return f"function {function} {{\n  {_UNWRITTEN}\n}}\n"
    members = [
        head("constructor", signature.parameters, None),
        *(head(each.name, each.parameters, each.returns) for each in signature.methods),
    ]
    body = "\n".join(f"  {member} {{\n    {_UNWRITTEN}\n  }}\n" for member in members)
    return f"class {signature.name} {{\n{body}}}\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
    if signature.operations:
        made_with, calls = written_calls(signature, form, case, _literal, "console.log({})")
        made = f"const it = new {form.get('callee', signature.name)}({made_with})"
        return f"{{ {'; '.join([made, *calls])}; }}"
    declared, written = with_the_answer_named(
        signature, form, case, _literal, "const {name} = {value}; "
    )
    call = f"{form.get('callee', signature.name)}({written})"
    method = signature.method
    if declared:
        return f"{{ {declared}{call}; console.log({signature.in_place}); }}"
    if method is None:
        return f"console.log({call});"
    query = method_spelling(signature, form, method.name)
    answers = f"[...{json.dumps(case[method.feed])}].map(x => it.{query}(x))"
    return f"{{ const it = new {call}; console.log({answers}); }}"


def _type(declared: Type) -> str:
    return f"{_type(declared.item)}[]" if declared.item else _NAMES[declared.kind]


def _literal(_: Type, value: object) -> str:
    return json.dumps(value)
