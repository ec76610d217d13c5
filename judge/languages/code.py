"""What the languages share: looking into a source, and writing values."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from judge.model.program import DoesNotBuild, Form, Frame
from judge.model.signature import BOARD, CHAR, STRING, Case, Signature, Type, list_of

# One that is never closed still matches, or each later opening would search to the end again.
_COMMENT_OR_STRING = "|".join(
    [
        r"//[^\n]*",
        r"/\*.*?(?:\*/|\Z)",
        r'"(?:\\.|[^"\\\n])*"?',
        r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'",
        r"`[^`]*`",
    ]
)

Argument = tuple[str, Type, Any]


def tidied(text: str) -> str:
    """Without the invisible characters that come along from a web page."""
    if not text.strip():
        raise DoesNotBuild("signature", "The file is empty.")
    return text.translate(str.maketrans({"\xa0": " ", "\u200b": "", "\ufeff": ""}))


def bare(text: str) -> str:
    """With its comments and strings blanked, and all else where it was."""
    return re.sub(_COMMENT_OR_STRING, lambda hit: re.sub(r"[^\n]", " ", hit[0]), text, flags=re.S)


def any_spelling(name: str) -> str:
    """A pattern for findWords, find_words and FindWords alike."""
    return f"(?i:{'_?'.join(name.replace('_', ''))})"


def camel_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])_([a-z])", lambda hit: hit[1].upper(), name)


def pascal_case(name: str) -> str:
    return name[0].upper() + camel_case(name)[1:]


def missing(signature: Signature) -> DoesNotBuild:
    what = (
        f"class {signature.name}"
        if signature.method
        else f"function or public method {signature.name}"
    )
    return DoesNotBuild("signature", f"The file has no {what} that can be called as required.")


def shape(declared: Type) -> str:
    """Such as "char[][]"."""
    return f"{shape(declared.item)}[]" if declared.item else declared.kind


def harness_arguments(signature: Signature) -> list[str]:
    """The signature, for a harness that finds what to call by reflection."""
    method = signature.method
    parameters = [f"{name}:{shape(declared)}" for name, declared in signature.parameters.items()]
    calls = f"{method.name}:{shape(method.takes)}" if method else "-"
    return [signature.name, calls, shape(signature.answer), *parameters]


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
    return f"Expected{where}: {json.dumps(expected)}{', in any order' * signature.any_order}"


def braced(declared: Type, value: Any) -> str:
    """A value as an initialiser, such as {{'a', 'b'}}."""
    if declared.item:
        return f"{{{', '.join(braced(declared.item, item) for item in value)}}}"
    return f"'{value}'" if declared == CHAR else json.dumps(value)


def snippet_of(
    statement: Callable[[Signature, Form, Case], str],
) -> Callable[[Signature, Form, Sequence[Case], Any], str]:
    """A Language's `snippet`, from how it writes one call."""

    def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
        calls = [statement(signature, form, case) for case in cases]
        return "\n".join([*calls, f"// {expectation(signature, expected)}"])

    return snippet
