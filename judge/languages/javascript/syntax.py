"""JavaScript and TypeScript starters and snippets."""

import json
from collections.abc import Mapping

from judge.languages.code import camel_case, with_the_answer_named
from judge.model.program import Form
from judge.model.signature import Case, Signature, Type

_NAMES = {"int": "number", "bool": "boolean", "char": "string", "string": "string"}
_UNWRITTEN = 'throw new Error("not written yet");'


def starter(signature: Signature, typed: bool = False) -> str:
    def head(name: str, parameters: Mapping[str, Type], returns: Type | None) -> str:
        listed = ", ".join(each + annotation(kind) for each, kind in parameters.items())
        return f"{name}({listed}){annotation(returns)}"

    def annotation(declared: Type | None) -> str:
        return f": {_type(declared)}" if typed and declared else ""

    method = signature.method
    if method is None:
        returns = None if signature.in_place else signature.returns
        function = head(camel_case(signature.name), signature.parameters, returns)
        function += ": void" if typed and signature.in_place else ""
        return f"function {function} {{\n  {_UNWRITTEN}\n}}\n"
    members = [
        head("constructor", signature.parameters, None),
        head(method.name, {method.parameter: method.takes}, signature.returns),
    ]
    body = "\n".join(f"  {member} {{\n    {_UNWRITTEN}\n  }}\n" for member in members)
    return f"class {signature.name} {{\n{body}}}\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
    declared, written = with_the_answer_named(
        signature, form, case, lambda _, value: json.dumps(value), "const {name} = {value}; "
    )
    call = f"{form.get('callee', signature.name)}({written})"
    method = signature.method
    if declared:
        return f"{{ {declared}{call}; console.log({signature.in_place}); }}"
    if method is None:
        return f"console.log({call});"
    answers = (
        f"[...{json.dumps(case[method.feed])}].map(x => it.{form.get('method', method.name)}(x))"
    )
    return f"{{ const it = new {call}; console.log({answers}); }}"


def _type(declared: Type) -> str:
    return f"{_type(declared.item)}[]" if declared.item else _NAMES[declared.kind]
