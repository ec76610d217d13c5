"""C++ starters and snippets, and the generated call."""

import json
import re
from collections.abc import Mapping

from judge.languages.code import any_spelling, arguments, bare, braced, camel_case
from judge.model.program import Form
from judge.model.signature import Case, Signature, Type

_NAMES = {"int": "int", "bool": "bool", "char": "char", "string": "string"}
_UNWRITTEN = '{\n        throw logic_error("not written yet");\n    }\n'


def starter(signature: Signature) -> str:
    def member(head: str, parameters: Mapping[str, Type]) -> str:
        listed = (
            f"{_type(kind)}{'&' * bool(kind.item)} {name}" for name, kind in parameters.items()
        )
        return f"    {head}({', '.join(listed)}) {_UNWRITTEN}"

    method, returns = signature.method, "void" if signature.in_place else _type(signature.returns)
    if method is None:
        owner, members = (
            "Solution",
            [member(f"{returns} {camel_case(signature.name)}", signature.parameters)],
        )
    else:
        owner, members = signature.name, [member(signature.name, signature.parameters)]
        members.append(member(f"{returns} {method.name}", {method.parameter: method.takes}))
    return f"class {owner} {{\npublic:\n" + "\n".join(members) + "};\n"


def statement(signature: Signature, form: Form, case: Case) -> str:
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
    each = f"{_type(fed)}{{{braced(fed, case[method.feed]).strip('{}')}}}"
    query = form.get("method", method.name)
    return f"{{ {declared}auto it = {call}; for (auto x : {each}) cout << it.{query}(x); }}"


def entry_point(text: str, signature: Signature) -> str:
    """What follows the submission. It serves from an initialiser, so a demo's main never runs."""
    code, method = bare(text), signature.method
    name = _spelling(code, signature.name, r"\b")
    if method:
        query = _spelling(code, method.name, r"\s*\(")
        form = {"callee": name, "method": query}
        body = (
            f"[](auto& fed, auto&... given) {{\n"
            f"    kata::Fresh<{name}> it(given...);\n"
            f"    return kata::feed(fed, [&](auto x) {{ return it->{query}(x); }});\n}}"
        )
    elif re.search(rf"\b(?:class|struct)\s+Solution\b[\s\S]*\b{name}\s*\(", code):
        form = {"callee": f"Solution().{name}"}
        body = (
            f"[](auto&... given) -> decltype(std::declval<Solution&>().{name}(given...)) {{\n"
            f"    return kata::Fresh<Solution>()->{name}(given...);\n}}"
        )
    else:
        form = {"callee": name}
        body = f"[](auto&... given) -> decltype({name}(given...)) {{ return {name}(given...); }}"
    inputs = list(signature.inputs.items())
    types = ", ".join(f"kata::{_alias(kind)}" for _, kind in inputs)
    names = ", ".join(json.dumps(name) for name in signature.parameters)
    spaces = re.findall(r"\bnamespace\s+([\w:]+)\s*\{", code)
    return "\n".join(
        [
            *(f"using namespace {space};" for space in spaces),
            *([] if re.search(r"\bmain\s*\(", code) else ["signed main() {}"]),
            f"static const auto kata_served = kata::serve<{str(bool(method)).lower()}, {types}>(",
            f"{json.dumps(json.dumps(form)[1:-1])}, {{{names}}}, {body});\n",
        ]
    )


def _spelling(code: str, name: str, before: str) -> str:
    spellings = re.findall(rf"\b({any_spelling(name)}){before}", code)
    return name if name in spellings or not spellings else str(spellings[0])


def _type(declared: Type) -> str:
    return f"vector<{_type(declared.item)}>" if declared.item else _NAMES[declared.kind]


def _alias(declared: Type) -> str:
    """Names that no macro of the submission's, such as `#define int long long`, can change."""
    if declared.is_cell:
        return "Cell"
    return f"List<kata::{_alias(declared.item)}>" if declared.item else declared.kind.capitalize()
