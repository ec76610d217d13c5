"""Go starters and snippets."""

from collections.abc import Mapping

from judge.languages.code import (
    braced,
    camel_case,
    method_spelling,
    pascal_case,
    with_the_answer_named,
    written_calls,
)
from judge.model.program import Form
from judge.model.signature import Case, Signature
from judge.model.types import Type

_NAMES = {"int": "int", "bool": "bool", "char": "byte", "string": "string", "void": ""}
_UNWRITTEN = '{\n\tpanic("not written yet")\n}\n'


def starter(signature: Signature) -> str:
    def function(name: str, parameters: Mapping[str, Type], returns: str) -> str:
        listed = ", ".join(f"{each} {_type(kind)}" for each, kind in parameters.items())
        head = f"func {name}({listed}) {returns}"
        return f"{head.rstrip()} {_UNWRITTEN}"

    if not signature.is_class:
        returns = "" if signature.in_place else _type(signature.returns)
        return function(camel_case(signature.name), signature.parameters, returns)
    owner = signature.name
    parts = [f"type {owner} struct {{\n}}\n", function("Constructor", signature.parameters, owner)]
    parts += (
        function(f"(this *{owner}) {pascal_case(each.name)}", each.parameters, _type(each.returns))
        for each in signature.methods
    )
    return "\n".join(parts)


def statement(signature: Signature, form: Form, case: Case) -> str:
    if signature.operations:
        made_with, calls = written_calls(signature, form, case, _value, "fmt.Println({})")
        made = f"it := {form.get('callee', 'Constructor')}({made_with})"
        return f"{{ {'; '.join([made, *(calls or ['_ = it'])])} }}"
    declared, written = with_the_answer_named(signature, form, case, _value, "{name} := {value}; ")
    method = signature.method
    call = f"{form.get('callee', 'Constructor' if method else signature.name)}({written})"
    if method is None:
        return f"{{ {declared}{call} }}" if declared else f"fmt.Println({call})"
    fed, query = case[method.feed], method_spelling(signature, form, method.name)
    if isinstance(fed, str):  # A constant suits a byte and a rune alike.
        asked = ", ".join(f"it.{query}({braced(method.takes, letter)})" for letter in fed)
        return f"{{ it := {call}; fmt.Println({asked}) }}"
    each = _value(signature.inputs[method.feed], fed)
    return f"{{ it := {call}; for _, x := range {each} {{ fmt.Println(it.{query}(x)) }} }}"


def _type(declared: Type) -> str:
    return f"[]{_type(declared.item)}" if declared.item else _NAMES[declared.kind]


def _value(declared: Type, value: object) -> str:
    return (_type(declared) if declared.item else "") + braced(declared, value)
