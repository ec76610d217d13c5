"""Python code that repeats a failure when it is pasted under the submission."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from judge.languages.code import (
    arguments,
    expectation,
    method_spelling,
    with_the_answer_named,
    written_calls,
)
from judge.model.program import Form
from judge.model.signature import Case, Operation, Signature
from judge.model.spelling import spell
from judge.model.types import BOOL, Type


def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
    if signature.operations:
        return _operations(signature, form, cases, expected)
    *earlier, last = (_call(signature, form, case) for case in cases)
    if signature.in_place:
        wanted = arguments(signature, form, {**cases[-1], signature.in_place: expected})
        answer = next(value for name, _, value in wanted if name == signature.in_place)
        return "\n".join([*earlier, last, f"assert {signature.in_place} == {spell(answer)}"])
    if signature.returns.has_cells:  # Lists and tuples are both right, so == would mislead.
        return "\n".join([*earlier, f"print({last})", f"# {expectation(signature, expected)}"])
    call = signature.function
    if not signature.method:
        last, expected = _in_order(call, last), call.in_order(expected)
    elif call.any_order or call.any_order_inside:
        last = f"[{_in_order(call, 'each')} for each in {last}]"
        expected = list(map(call.in_order, expected))
    return "\n".join([*earlier, f"assert {last} == {spell(expected)}"])


def _operations(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
    """Each answer to the last input is asserted."""
    lines = []
    for case in cases:
        made_with, calls = written_calls(signature, form, case, partial(_literal, form), "{}")
        lines += [f"it = {form.get('callee', signature.name)}({made_with})", *calls]
    for back, ((method, _), answer) in enumerate(
        zip(signature.calls(cases[-1])[:0:-1], expected[::-1], strict=False), 1
    ):
        if method.returns.has_cells:
            lines[-back] = f"print({lines[-back]})  # Expected: {answer}"
        elif method.returns == BOOL:
            lines[-back] = f"assert {'' if answer else 'not '}{lines[-back]}"
        elif answer is not None:
            lines[-back] = (
                f"assert {_in_order(method, lines[-back])} == {spell(method.in_order(answer))}"
            )
    return "\n".join(lines)


def _in_order(call: Operation, answer: str) -> str:
    """The code that does what `call.in_order` does."""
    if call.any_order_inside:
        return f"{'sorted' if call.any_order else 'list'}(map(sorted, {answer}))"
    return f"sorted({answer})" if call.any_order and call.returns.item else answer


def _literal(form: Form, declared: Type, value: Any) -> str:
    return str(tuple(value)) if declared.is_cell and not form.get("lists") else spell(value)


def _call(signature: Signature, form: Form, case: Case) -> str:
    literal = partial(_literal, form)
    declared, written = with_the_answer_named(signature, form, case, literal, "{name} = {value}\n")
    method = signature.method
    usual = signature.name if method else f"Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({written})"
    if method is None:
        return declared + call
    query = method_spelling(signature, form, method.name)
    return f"list(map({call}.{query}, {spell(case[method.feed])}))"
