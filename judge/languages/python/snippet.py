"""Python code that repeats a failure when it is pasted under the submission."""

from collections.abc import Sequence
from typing import Any

from judge.model.program import Form
from judge.model.signature import CHAR, Case, Signature, list_of
from judge.model.spelling import spell


def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
    *earlier, last = (_call(signature, form, case) for case in cases)
    if signature.any_order:
        last, expected = f"sorted({last})", sorted(expected)
    return "\n".join([*earlier, f"assert {last} == {spell(expected)}"])


def _call(signature: Signature, form: Form, case: Case) -> str:
    arguments = [
        list(map("".join, case[name]))
        if form.get("rows") and declared == list_of(list_of(CHAR))
        else case[name]
        for name, declared in signature.parameters.items()
    ]
    method = signature.method
    usual = signature.name if method else f"Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({', '.join(map(spell, arguments))})"
    if method is None:
        return call
    return f"list(map({call}.{form.get('method', method.name)}, {spell(case[method.feed])}))"
