"""C# starters and snippets."""

from collections.abc import Mapping
from typing import Any

from judge.languages.code import (
    braced,
    method_spelling,
    pascal_case,
    starters_methods,
    with_the_answer_named,
    written_calls,
)
from judge.model.program import Form
from judge.model.signature import Case, Signature
from judge.model.types import BOARD, STRING, Type, list_of

_UNWRITTEN = "{\n        throw new NotImplementedException();\n    }\n"


def starter(signature: Signature) -> str:
    def listed(parameters: Mapping[str, Type]) -> str:
        return ", ".join(f"{_array(kind)} {name}" for name, kind in parameters.items())

    owner = signature.name if signature.is_class else "Solution"
    heads = [f"{owner}({listed(signature.parameters)})"] if signature.is_class else []
    for method in starters_methods(signature):
        heads.append(
            f"{_list(method.returns)} {pascal_case(method.name)}({listed(method.parameters)})"
        )
    members = "\n".join(f"    public {each} {_UNWRITTEN}" for each in heads)
    return f"public class {owner} {{\n{members}}}\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
    if signature.operations:
        made_with, calls = written_calls(signature, form, case, _value, "Console.WriteLine({})")
        made = f"var it = {form.get('callee', f'new {signature.name}')}({made_with})"
        return f"{{ {'; '.join([made, *calls])}; }}"
    rows = list_of(STRING) if form.get("rows") and signature.returns == BOARD else signature.returns
    declaration = _array(rows) + " {name} = {value}; "
    declared, written = with_the_answer_named(signature, form, case, _value, declaration)
    method = signature.method
    usual = f"new {signature.name}" if method else f"new Solution().{pascal_case(signature.name)}"
    call = f"{form.get('callee', usual)}({written})"
    if declared:
        return f"{{ {declared}{call}; }}"
    if method is None and signature.returns.has_cells:
        return f"{{ var got = {call}; }}"
    if method is None:
        if signature.returns.item and signature.returns.item.item:
            return f'foreach (var each in {call}) Console.WriteLine(string.Join(", ", each));'
        shown = f'string.Join(", ", {call})' if signature.returns.item else call
        return f"Console.WriteLine({shown});"
    fed = signature.inputs[method.feed]
    each = (f"({_array(fed)})" if fed.item else "") + _value(fed, case[method.feed])
    query = method_spelling(signature, form, method.name)
    return f"{{ var it = {call}; foreach (var x in {each}) Console.WriteLine(it.{query}(x)); }}"


def _array(declared: Type) -> str:
    return f"{_array(declared.item)}[]" if declared.item else declared.kind


def _list(declared: Type) -> str:
    if declared.is_cell:
        return _array(declared)
    return f"IList<{_list(declared.item)}>" if declared.item else declared.kind


def _value(declared: Type, value: Any) -> str:
    """A collection expression, which fits an array and a list alike."""
    return braced(declared, value, "[", "]")
