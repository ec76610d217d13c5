"""Python code that repeats a failure when it is pasted under the submission."""

from collections.abc import Sequence
from typing import Any

from judge.languages.code import arguments
from judge.model.program import Form
from judge.model.signature import Case, Signature
from judge.model.spelling import spell


def snippet(signature: Signature, form: Form, cases: Sequence[Case], expected: Any) -> str:
    *earlier, last = (_call(signature, form, case) for case in cases)
    if signature.any_order:
        last, expected = f"sorted({last})", sorted(expected)
    return "\n".join([*earlier, f"assert {last} == {spell(expected)}"])


def _call(signature: Signature, form: Form, case: Case) -> str:
    written = ", ".join(spell(value) for _, _, value in arguments(signature, form, case))
    method = signature.method
    usual = signature.name if method else f"Solution().{signature.name}"
    call = f"{form.get('callee', usual)}({written})"
    if method is None:
        return call
    return f"list(map({call}.{form.get('method', method.name)}, {spell(case[method.feed])}))"
