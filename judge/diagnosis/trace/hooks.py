"""Putting the recorder's calls into JavaScript or TypeScript. No line moves."""

import json
from collections.abc import Iterable, Iterator

from tree_sitter import Node

from judge.diagnosis.syntax import shapes
from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.scope import Scope
from judge.diagnosis.syntax.shapes import line_of
from judge.languages.outline import name_of
from judge.languages.parsing import text_of

_Wrapping = tuple[int, int, str, str]
"""A region of the file, with the texts that go before it and after it."""

_ENDING = (
    "} catch (kataError) { throw kataTrace.raises(kataError); } finally { kataTrace.leaves(); }"
)
_PLAIN = "identifier", "member_expression", "subscript_expression", "non_null_expression"


def with_hooks(code: Code) -> str:
    scope = Scope(code)
    wrappings = [*_functions(code, scope), *_statements(code, scope), *_indexes(code)]
    # Of two that cover the same region, the one that was made first is the outer.
    nested = sorted(wrappings, key=lambda each: (each[0], -each[1]))
    insertions = [(end, 0, -n, after) for n, (_, end, _, after) in enumerate(nested)]
    insertions += ((start, 1, n, before) for n, (start, _, before, _) in enumerate(nested))
    return code.tree.replacing((place, place, text) for place, _, _, text in sorted(insertions))


def _around(node: Node, before: str, after: str) -> _Wrapping:
    return node.start_byte, node.end_byte, before, after


def _getters(names: Iterable[str]) -> str:
    return f"{{{', '.join(f'{name}: () => {name}' for name in [*names, 'this'])}}}"


def _has_a_frame(function: Node | None) -> bool:
    """A callback is part of its caller, and a generator does not leave in the order of a stack."""
    signs = {each.type for each in function.children} if function else set()
    return bool(function and name_of(function)) and signs.isdisjoint(["*", "async"])


def _functions(code: Code, scope: Scope) -> Iterator[_Wrapping]:
    for function in filter(_has_a_frame, code.functions):
        body = shapes.body_of(function)
        if not body or not (body.type != "statement_block" or shapes.parts(body)):
            continue
        parameters = list(map(text_of, scope.parameters(function)))
        told = ", ".join(map(json.dumps, [name_of(function), line_of(function), parameters]))
        opening = f"kataTrace.call({told}, {_getters(scope.visible(body))}); try {{"
        if body.type == "statement_block":
            yield body.start_byte + 1, body.end_byte - 1, opening, _ENDING
        else:
            giving = f"{{ {opening} return kataTrace.gives({line_of(body)}, ("
            yield _around(body, giving, f")); {_ENDING} }}")


def _statements(code: Code, scope: Scope) -> Iterator[_Wrapping]:
    for statement in code.statements:
        hook = f"kataTrace.line({line_of(statement)}, {_getters(scope.visible(statement))}); "
        if statement.parent and statement.parent.type in shapes.BLOCKS:
            yield _around(statement, f";{hook}", "")
        else:
            yield _around(statement, f"{{ {hook}", " }")
        value = shapes.returned(statement)
        if value and _has_a_frame(shapes.function_of(statement)):
            yield _around(value, f" kataTrace.gives({line_of(statement)}, (", "))")


def _indexes(code: Code) -> Iterator[_Wrapping]:
    for loop in code.of_type("for_in_statement"):
        items = loop.child_by_field_name("right")
        if items and items.type in _PLAIN and any(each.type == "of" for each in loop.children):
            yield _around(items, " kataTrace.each(", ")")
    for node in code.of_type("subscript_expression"):
        whole, holder = node.children[0], node.parent
        is_called = holder and holder.type in ("call_expression", "new_expression")
        is_optional = "?." in shapes.words_in(whole)  # Brackets around it would end the chain.
        if whole.type in _PLAIN and not is_called and not is_optional:
            yield _around(whole, " kataTrace.at(", ")")
