"""What the languages share: spelling names, describing a signature, and writing calls."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from judge.model.program import DoesNotBuild, Form, Frame
from judge.model.signature import Case, MethodCall, Operation, Signature
from judge.model.spelling import spell_names
from judge.model.types import BOARD, CHAR, NOTHING, STRING, Type, list_of

Argument = tuple[str, Type, Any]


def plain_name(name: str) -> str:
    """The same for findWords, find_words and FindWords."""
    return name.replace("_", "").lower()


def spelling_among(words: Iterable[str], name: str) -> str:
    """How the words spell this name. Its own spelling comes first, and serves if they lack it."""
    spellings = [word for word in words if plain_name(word) == plain_name(name) and word[0] != "_"]
    return name if name in spellings or not spellings else spellings[0]


def camel_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])_([a-z])", lambda hit: hit[1].upper(), name)


def pascal_case(name: str) -> str:
    return name[0].upper() + camel_case(name)[1:]


def starters_methods(signature: Signature) -> Sequence[Operation]:
    """What the learner must write, apart from a constructor."""
    returns = NOTHING if signature.in_place else signature.returns
    return signature.methods or [Operation(signature.name, signature.parameters, returns)]


def missing(signature: Signature) -> DoesNotBuild:
    what = f"function or public method {signature.name} that"
    if signature.is_class:
        members = spell_names(["constructor", *(method.name for method in signature.methods)])
        what = f"class {signature.name} whose {members}"
    return DoesNotBuild("signature", f"The file has no {what} can be called as required.")


def shape(declared: Type) -> str:
    """Such as "char[][]"."""
    return f"{shape(declared.item)}[]" if declared.item else declared.kind


def harness_signature(signature: Signature) -> str:
    """For a harness that finds what to call by reflection. docs/architecture.md explains it."""
    kind = "operations" if signature.operations else "fed" if signature.method else "function"
    shapes = list(map(shape, signature.parameters.values()))
    methods = [
        [method.name, list(map(shape, method.parameters.values())), shape(method.returns)]
        for method in signature.methods
    ]
    described = [kind, signature.name, [*signature.parameters], shapes, shape(signature.answer)]
    return json.dumps([*described, methods], separators=(",", ":"))


def form_literal(form: Form) -> str:
    """Its JSON fields as a string in generated code, for the harness to send back."""
    return json.dumps(json.dumps(form)[1:-1])


def counted_frames(innermost_first: Iterable[tuple[str, str]]) -> list[Frame]:
    """From (function, line) pairs, with those of a recursion counted up."""
    counts = Counter(innermost_first)
    return [Frame(int(line), name, times) for (name, line), times in reversed(counts.items())]


def arguments(signature: Signature, form: Form, case: Case) -> list[Argument]:
    """A call's arguments as the submission takes them: its board may be a list of strings."""
    return [
        (name, list_of(STRING), list(map("".join, case[name])))
        if form.get("rows") and declared == BOARD
        else (name, declared, case[name])
        for name, declared in signature.parameters.items()
    ]


def with_the_answer_named(
    signature: Signature,
    form: Form,
    case: Case,
    literal: Callable[[Type, Any], str],
    declaration: str,
) -> tuple[str, str]:
    """The declaration of a variable for an answer in place, if any, and a call's arguments."""
    given = {name: literal(kind, value) for name, kind, value in arguments(signature, form, case)}
    name, declared = signature.in_place, ""
    if name:
        declared, given[name] = declaration.format(name=name, value=given[name]), name
    return declared, ", ".join(given.values())


def expectation(signature: Signature, expected: Any) -> str:
    where = f" in {signature.in_place}" if signature.in_place else ""
    calls = signature.function, *signature.methods
    is_free = any(each.any_order or each.any_order_inside for each in calls)
    if signature.operations:
        expected = [each for each in expected if each is not None]
    order = ", in any order" if is_free else ""
    return f"Expected{where}: {json.dumps(expected)}{order}"


def braced(declared: Type, value: Any, opening: str = "{", closing: str = "}") -> str:
    """A value as an initialiser, such as {{'a', 'b'}}."""
    if declared.item:
        items = (braced(declared.item, item, opening, closing) for item in value)
        return f"{opening}{', '.join(items)}{closing}"
    if declared == CHAR:
        return "'\\''" if value == "'" else f"'{json.dumps(value)[1:-1]}'"
    return json.dumps(value)


def method_spelling(signature: Signature, form: Form, name: str) -> str:
    spelled = zip(signature.methods, form.get("methods", ()), strict=False)
    return next((str(spelling) for method, spelling in spelled if method.name == name), name)


def written_calls(
    signature: Signature,
    form: Form,
    case: Case,
    literal: Callable[[Type, Any], str],
    printing: str,
) -> tuple[str, list[str]]:
    """The constructor's arguments, and a statement for each other operation, on an object `it`."""

    def listed(call: MethodCall) -> str:
        return ", ".join(map(literal, call.method.parameters.values(), call.arguments))

    def statement(call: MethodCall) -> str:
        written = f"it.{method_spelling(signature, form, call.method.name)}({listed(call)})"
        return written if call.method.returns.kind == "void" else printing.format(written)

    first, *calls = signature.calls(case)
    return listed(first), list(map(statement, calls))


def snippet_of(
    statement: Callable[[Signature, Form, Case], str],
) -> Callable[[Signature, Form, Sequence[Case], Any], str]:
    """A Language's `snippet`, from how it writes one call."""

    def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
        calls = [statement(signature, form, case) for case in cases]
        return "\n".join([*calls, f"// {expectation(signature, expected)}"])

    return snippet


Debugging = tuple[Mapping[str, str], Mapping[str, Sequence[str]]]
"""The files of a program that makes some calls, and the commands for it, by their purpose."""

TO_RUN, TO_DEBUG = "To run it:", "To debug it:"


def first_called(signature: Signature, form: Form) -> str:
    """The function or method for a debugger to stop in, as the submission spells it."""
    methods = form.get("methods") or [method.name for method in signature.methods]
    return str(methods[0] if methods else form.get("callee", signature.name)).rpartition(".")[2]
