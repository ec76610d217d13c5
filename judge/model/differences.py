"""Saying how a wrong answer differs from the right one."""

from collections import Counter
from typing import Any

from judge.model.errors import error_in
from judge.model.problem import Flaw, Problem
from judge.model.signature import Case, MethodCall, Operation
from judge.model.spelling import spell, spell_call, spell_some
from judge.model.types import is_rectangle


def describe(problem: Problem, case: Case, expected: Any, got: Any) -> Flaw:
    signature = problem.signature
    if problem.check and signature.is_an_answer(case, got):
        flaw = problem.check(case, expected, got)
        if isinstance(flaw, Flaw):
            return flaw
        if flaw is not None:
            cure = "it must give None for a right answer, and a Flaw for a wrong one"
            raise error_in(problem.check, f"check gives {flaw!r}; {cure}")
    if signature.is_class:
        return _in_a_call(problem, case, expected, got)
    name = signature.in_place
    subject = f"It left its {name} as" if name else "It returned"
    flaw = _between(subject, signature.function, expected, got)
    if name and flaw.kind == "cells" and got == case[name]:
        return Flaw(flaw.kind, f"{flaw.message} The {name} ends just as it began.")
    return flaw


def first_wrong_call(calls: list[MethodCall], expected: list[Any], got: Any) -> int | None:
    """None if there is not one answer to each call, or if all are right."""
    if not isinstance(got, list) or len(got) != len(expected):
        return None
    for place, (method, _) in enumerate(calls):
        if not method.agree(expected[place], got[place]):
            return place
    return None


def members(expected: list[Any], got: list[Any]) -> Flaw:
    """For two lists whose order is free."""
    wanted, given = Counter(map(spell, expected)), Counter(map(spell, got))
    differences = {
        "missing": list(wanted - given),
        "extra": [member for member in given if member not in wanted],
        "repeated": [member for member in given - wanted if member in wanted],
    }
    kinds = [kind for kind, found in differences.items() if found]
    parts = [f"{kind.capitalize()}: {spell_some(differences[kind])}." for kind in kinds]
    return Flaw(kinds[0] if kinds else "other", " ".join(parts))


def _in_a_call(problem: Problem, case: Case, expected: Any, got: Any) -> Flaw:
    calls = problem.signature.calls(case)
    place = first_wrong_call(calls, expected, got)
    if place is None:
        return Flaw("type", "It did not give one answer to each call.")
    method, call = calls[place].method, f"Call {place + 1:,}, {spell_call(calls[place], 30)},"
    wanted, given = expected[place], got[place]
    flaw = _between(f"{call} returned", method, wanted, given)
    message = flaw.message if flaw.message.startswith(call) else f"{call} is wrong. {flaw.message}"
    return Flaw(f"{method.name}: {flaw.kind}", message)


def _between(subject: str, call: Operation, expected: Any, got: Any) -> Flaw:
    declared = call.returns
    if not declared.holds(got):
        is_nothing = got in (None, {"object": "undefined"})
        advice = " Does every branch reach a return?" if is_nothing else ""
        wanted = declared.in_words()
        return Flaw("type", f"{subject} {spell(got, 50)}, which is not {wanted}.{advice}")
    if call.any_order_inside:
        # A list that is not expected is quoted as it was given.
        as_expected = {spell(sorted(each)): each for each in expected}
        got = [as_expected.get(spell(sorted(each)), each) for each in got]
    if call.any_order and declared.item:
        return members(expected, got)
    has_the_shape = declared.is_grid and list(map(len, got)) == list(map(len, expected))
    if has_the_shape and is_rectangle(got) and got != expected:
        return _cells(expected, got)
    kind = "order" if declared.item else "less" if got < expected else "more"
    return Flaw(kind, f"{subject} {spell(got, 50)} where {spell(expected, 50)} is right.")


def _cells(expected: list[list[Any]], got: list[list[Any]]) -> Flaw:
    (r, c), *others = (
        (r, c) for r, row in enumerate(got) for c, cell in enumerate(row) if cell != expected[r][c]
    )
    first = f"Cell [{r}, {c}] is {spell(got[r][c])} where {spell(expected[r][c])} is right"
    verb = "differs" if len(others) == 1 else "differ"
    more = f", and {len(others):,} more {verb}" if others else ""
    return Flaw("cells", f"{first}{more}.")
