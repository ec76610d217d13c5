"""Python code that repeats a failure when it is pasted under the submission."""

from collections.abc import Sequence
from typing import Any

from judge.languages.code import arguments, expectation, with_the_answer_named
from judge.model.program import Form
from judge.model.signature import Case, Signature, Type
from judge.model.spelling import spell


def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
    *earlier, last = (_call(signature, form, case) for case in cases)
    if signature.in_place:
        wanted = arguments(signature, form, {**cases[-1], signature.in_place: expected})
        answer = next(value for name, _, value in wanted if name == signature.in_place)
        return "\n".join([*earlier, last, f"assert {signature.in_place} == {spell(answer)}"])
    if signature.returns.has_cells:  # Lists and tuples are both right, so == would mislead.
        return "\n".join([*earlier, f"print({last})", f"# {expectation(signature, expected)}"])
    if signature.any_order:
        last, expected = f"sorted({last})", sorted(expected)
    return "\n".join([*earlier, f"assert {last} == {spell(expected)}"])


def _call(signature: Signature, form: Form, case: Case) -> str:
    def literal(declared: Type, value: Any) -> str:
        return str(tuple(value)) if declared.is_cell and not form.get("lists") else spell(value)

    declared, written = with_the_answer_named(signature, form, case, literal, "{name} = {value}\n")
    method = signature.method
    usual = signature.name if method else f"Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({written})"
    if method is None:
        return declared + call
    return f"list(map({call}.{form.get('method', method.name)}, {spell(case[method.feed])}))"
