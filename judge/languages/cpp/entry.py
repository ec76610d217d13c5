"""The generated call of a C++ submission. The grammar is unsure of C++, so this goes by tokens."""

import json
from collections.abc import Iterable, Iterator
from itertools import pairwise, takewhile

from judge.languages.code import form_literal, spelling_among
from judge.languages.parsing import Tree
from judge.model.program import Form
from judge.model.signature import Signature
from judge.model.types import Type


def as_a_program(tree: Tree, text: str, signature: Signature) -> str:
    """Only the preprocessor knows whether the file's own main is compiled, so that is renamed."""
    words = tree.words()
    # Only main itself may go without a type.
    keeps_main = any(
        (name, after) == ("main", "(") and before in ("", ";", "}")
        for before, name, after in zip(["", *words], words, words[1:], strict=False)
    )
    return "\n".join(
        [
            "" if keeps_main else "#define main kata_demo",
            *('#line 1 "submission.cpp"', text, "", '#line 1 "call.cpp"'),
            "" if keeps_main else "#undef main\nsigned main() {}",
            _entry_point(words, signature),
        ]
    )


def _entry_point(words: list[str], signature: Signature) -> str:
    """What follows the submission. It serves from an initialiser, so a demo's main never runs."""
    called = [word for word, after in pairwise(words) if after == "("]
    classes = [word for before, word in pairwise(words) if before in ("class", "struct")]
    if not signature.is_class:
        serving = _function(signature, words, called, classes)
    else:
        owner = spelling_among(classes or words, signature.name)
        methods = [spelling_among(called, method.name) for method in signature.methods]
        serving = (_operations if signature.operations else _fed)(signature, owner, methods)
    return "\n".join(
        [
            *(f"using namespace {space};" for space in namespaces(words)),
            f"static const auto kata_served = {serving};\n",
        ]
    )


def _function(signature: Signature, words: list[str], called: list[str], classes: list[str]) -> str:
    name = spelling_among(words, signature.name)
    if "Solution" in classes and name in called:
        body = (
            f"[](auto&... given) -> decltype(std::declval<Solution&>().{name}(given...)) {{\n"
            f"    return kata::Fresh<Solution>()->{name}(given...);\n}}"
        )
        return _serving(signature, {"callee": f"Solution().{name}"}, body)
    body = f"[](auto&... given) -> decltype({name}(given...)) {{ return {name}(given...); }}"
    return _serving(signature, {"callee": name}, body)


def _fed(signature: Signature, owner: str, methods: list[str]) -> str:
    body = (
        f"[](auto& fed, auto&... given) {{\n"
        f"    kata::Fresh<{owner}> it(given...);\n"
        f"    return kata::feed(fed, [&](auto x) {{ return it->{methods[0]}(x); }});\n}}"
    )
    return _serving(signature, {"callee": owner, "methods": methods}, body)


def _serving(signature: Signature, form: Form, body: str) -> str:
    feeds, types = str(signature.is_class).lower(), _aliases(signature.inputs.values())
    names = ", ".join(map(json.dumps, signature.parameters))
    return f"kata::serve<{', '.join([feeds, *types])}>({form_literal(form)}, {{{names}}}, {body})"


def _operations(signature: Signature, owner: str, methods: list[str]) -> str:
    made_with = ", ".join(_aliases(signature.parameters.values()))
    lines = [
        f"auto it = calls.with<{made_with}>([](auto&... given) {{ "
        f"return kata::Fresh<{owner}>(given...); }});",
        "while (calls.next()) {",
    ]
    for method, spelled in zip(signature.methods, methods, strict=True):
        types = ", ".join(_aliases(method.parameters.values()))
        answers = "ignore" if method.returns.kind == "void" else "answer"
        lines.append(
            f'    if (calls.is("{method.name}")) calls.{answers}<{types}>('
            f"[&](auto&... given) {{ return it->{spelled}(given...); }});"
        )
    body = "\n".join([*lines, "}"])
    form = {"callee": owner, "methods": methods}
    return f"kata::serve_operations({form_literal(form)}, [](kata::Calls& calls) {{\n{body}\n}})"


def namespaces(words: list[str]) -> Iterator[str]:
    for place, word in enumerate(words):
        if word == "namespace":
            name = list(takewhile(lambda w: w == "::" or w.isidentifier(), words[place + 1 :]))
            if name and words[place + 1 + len(name) :][:1] == ["{"]:
                yield "".join(name)


def _aliases(types: Iterable[Type]) -> list[str]:
    """Names that no macro of the submission's, such as `#define int long long`, can change."""

    def alias(declared: Type) -> str:
        name = f"List<{alias(declared.item)}>" if declared.item else declared.kind.capitalize()
        return f"kata::{name}"

    return ["kata::Cell" if declared.is_cell else alias(declared) for declared in types]
