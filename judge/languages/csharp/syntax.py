"""C# starters and snippets."""

from typing import Any

from judge.languages.code import braced, pascal_case, with_the_answer_named
from judge.model.program import Form
from judge.model.signature import BOARD, STRING, Case, Signature, Type, list_of

_UNWRITTEN = "{\n        throw new NotImplementedException();\n    }\n"


def starter(signature: Signature) -> str:
    parameters = ", ".join(f"{_array(kind)} {name}" for name, kind in signature.parameters.items())
    method, returns = signature.method, "void" if signature.in_place else _list(signature.returns)
    if method is None:
        owner, heads = "Solution", [f"{returns} {pascal_case(signature.name)}({parameters})"]
    else:
        query = f"{returns} {pascal_case(method.name)}({_array(method.takes)} {method.parameter})"
        owner, heads = signature.name, [f"{signature.name}({parameters})", query]
    members = "\n".join(f"    public {head} {_UNWRITTEN}" for head in heads)
    return f"public class {owner} {{\n{members}}}\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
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
        shown = f'string.Join(", ", {call})' if signature.returns.item else call
        return f"Console.WriteLine({shown});"
    each = _value(signature.inputs[method.feed], case[method.feed])
    query = form.get("method", pascal_case(method.name))
    return f"{{ var it = {call}; foreach (var x in {each}) Console.WriteLine(it.{query}(x)); }}"


def _array(declared: Type) -> str:
    return f"{_array(declared.item)}[]" if declared.item else declared.kind


def _list(declared: Type) -> str:
    if declared.is_cell:
        return _array(declared)
    return f"IList<{_list(declared.item)}>" if declared.item else declared.kind


def _value(declared: Type, value: Any) -> str:
    """A collection expression, which fits an array and a list alike."""
    return braced(declared, value).replace("{", "[").replace("}", "]")
