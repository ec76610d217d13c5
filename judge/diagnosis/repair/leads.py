"""Choosing one bug of several to report, where there is no repair that is short enough."""

from collections.abc import Sequence

from judge.diagnosis.repair.drafts import Draft, Step
from judge.diagnosis.repair.screening import gets_past
from judge.model.diagnosis import Lead
from judge.model.repair import Concern, Cost

_MORE_IS_WRONG = "The file still fails after it, so more is wrong."
_ONE_OF_SEVERAL = (
    "A change to this line is one of several that together pass every test of correctness."
)
_TAKING_AWAY = "removals", "exits", "negations", "branches", "moves"
"""These can cure a crash by never reaching it."""


def best_lead(root: Draft, drafts: Sequence[Draft], shown: int, backtracks: bool) -> Lead | None:
    """The first step towards the best draft that the search reached. `shown` is a probe."""
    for draft in sorted(drafts, key=lambda each: -promise(each)):
        first = draft.lineage[0]
        assert first.edit
        is_slowing = first.edit.concern in (Concern.UNMARK, Concern.CACHE) and not backtracks
        if not is_slowing and (seen := _seen_of(root, first, shown)):
            return _lead(root, first, seen)
    return None


def first_of_a_repair(root: Draft, repaired: Draft, needed: Step, shown: int) -> Lead:
    """`needed` is the first of its steps that the repair cannot do without."""
    first = next(each for each in repaired.lineage if each.edit == needed.edit)
    seen = _seen_of(root, first, shown) if first.parent is root else None
    return _lead(root, first, seen or _ONE_OF_SEVERAL)


def promise(draft: Draft) -> float:
    """A far-fetched edit must gain more, to be believed as much."""
    return draft.merit - 0.03 * draft.cost


def _lead(root: Draft, first: Draft, seen: str) -> Lead:
    step, evidence = first.steps[-1], f"{seen} {_MORE_IS_WRONG}"
    return Lead(step.after, step.suspect_in(root.code.text), evidence, step.edit.kind)


def _seen_of(root: Draft, first: Draft, shown: int) -> str | None:
    """What its edit was seen to do, if that is enough to trust it."""
    before, after, edit = root.outcomes, first.outcomes, first.edit
    assert edit
    right = {n for n, each in before.items() if each.is_right}
    if not all(n in after and after[n].is_right for n in right):
        return None
    gained = [n for n in before.keys() - right if n in after and after[n].is_right]
    if shown in before and before[shown].crash and not before[shown].ran_away:
        is_cured = shown in after and gets_past(before[shown], after[shown])
        is_in_place = edit.kind not in _TAKING_AWAY and edit.cost <= Cost.POSSIBLE
        if is_cured and (is_in_place or after[shown].is_right):
            return "A change to this line cures this crash."
        return None
    if gained and len(gained) >= (len(before) - len(right)) * edit.cost / 10:
        return (
            f"A change to this line makes it right on {len(gained)} more of the {len(before)} "
            "inputs that were tried, and wrong on none that it had right."
        )
    return None
