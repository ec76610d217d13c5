"""Saying how a wrong answer differs from the right one."""

from collections import Counter
from typing import Any

from judge.model.problem import Flaw, Problem
from judge.model.signature import Case
from judge.model.spelling import spell, spell_some


def describe(problem: Problem, case: Case, expected: Any, got: Any) -> Flaw:
    signature, subject = problem.signature, "It returned"
    if signature.in_place:
        subject = f"It left its {signature.in_place} as"
    if signature.method:
        if not isinstance(got, list) or len(got) != len(expected):
            return Flaw("type", "It did not give one answer to each call.")
        call = next(i for i, value in enumerate(got) if value != expected[i])
        argument = spell(case[signature.method.feed][call])
        subject = f"Call {call + 1:,}, {signature.method.name}({argument}), returned"
        expected, got = expected[call], got[call]
    if not signature.returns.holds(got):
        is_nothing = got in (None, {"object": "undefined"})
        advice = " Does every branch reach a return?" if is_nothing else ""
        wanted = signature.returns.in_words()
        return Flaw("type", f"{subject} {spell(got, 50)}, which is not {wanted}.{advice}")
    if problem.check and not signature.method and (flaw := problem.check(case, expected, got)):
        return flaw
    if signature.any_order:
        return members(expected, got)
    if signature.returns.is_grid and list(map(len, got)) == list(map(len, expected)):
        flaw = _cells(expected, got)
        if signature.in_place and got == case[signature.in_place]:
            advice = (
                f"The {signature.in_place} that it was given, which alone counts, is unchanged."
            )
            return Flaw(flaw.kind, f"{flaw.message} {advice}")
        return flaw
    kind = "order" if isinstance(got, list) else "less" if got < expected else "more"
    return Flaw(kind, f"{subject} {spell(got, 50)} where {spell(expected, 50)} is right.")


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


def _cells(expected: list[list[Any]], got: list[list[Any]]) -> Flaw:
    (r, c), *others = (
        (r, c) for r, row in enumerate(got) for c, cell in enumerate(row) if cell != expected[r][c]
    )
    first = f"Cell [{r}, {c}] is {spell(got[r][c])} where {spell(expected[r][c])} is right"
    more = f", and {len(others):,} more {'differ' if others[1:] else 'differs'}" if others else ""
    return Flaw("cells", f"{first}{more}.")
