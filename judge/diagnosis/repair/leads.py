"""Choosing one bug of several to report, where there is no repair that is short enough."""

from collections.abc import Sequence

from judge.diagnosis.repair.drafts import AppliedEdit, Draft
from judge.diagnosis.repair.probes import ProbeResult
from judge.diagnosis.repair.screening import gets_past
from judge.model.diagnosis import Lead
from judge.model.problem import Problem
from judge.model.repair import Concern, Cost

_MORE_IS_WRONG = "The file still fails after it, so more is wrong."
_ONE_OF_SEVERAL = (
    "A change to this line is one of several that together pass every test of correctness."
)
_TAKING_AWAY = "removals", "exits", "negations", "branches", "moves", "constants"
"""These can cure a crash by never reaching it."""
_SAVING_WORK = Concern.UNMARK, Concern.CACHE


def best_lead(root: Draft, drafts: Sequence[Draft], shown: int, problem: Problem) -> Lead | None:
    """The first step towards the best draft that the search reached. `shown` is a probe."""
    for draft in sorted(drafts, key=lambda each: -each.promise):
        first = draft.lineage[0]
        assert first.edit
        concern = first.edit.concern
        is_slowing = concern in _SAVING_WORK and not problem.has_a_mistake_about(concern)
        is_a_guess = first.edit.kind == "further_tests" and not concern
        if not (is_slowing or is_a_guess) and (seen := _seen_of(root, first, shown)):
            return _lead(root, first, seen)
    return None


def first_of_a_repair(root: Draft, repaired: Draft, needed: AppliedEdit, shown: int) -> Lead:
    """`needed` is the first of its steps that the repair cannot do without."""
    first = next(each for each in repaired.lineage if each.edit == needed.edit)
    seen = _seen_of(root, first, shown) if first.parent is root else None
    return _lead(root, first, seen or _ONE_OF_SEVERAL)


def _lead(root: Draft, first: Draft, seen: str) -> Lead:
    step, evidence = first.steps[-1], f"{seen} {_MORE_IS_WRONG}"
    return Lead(step.after, step.suspect_in(root.code.text), evidence, step.edit.kind)


def _only_gives_up(tried: Sequence[tuple[ProbeResult, ProbeResult]]) -> bool:
    """Whether varied answers collapse into one that is right and one that is not."""
    changed = [(old, new) for old, new in tried if not old.crash and old.answer != new.answer]
    gained = {repr(new.answer) for _, new in changed if new.is_right}
    still_wrong = {repr(new.answer) for _, new in changed if not new.is_right}
    return len(gained) == len(still_wrong) == 1 and len({repr(e.answer) for e, _ in changed}) > 2


def _seen_of(root: Draft, first: Draft, shown: int) -> str | None:
    """What its edit was seen to do, if that is enough to trust it."""
    before, after, edit = root.outcomes, first.outcomes, first.edit
    assert edit
    tried = [(before[number], after[number]) for number in before.keys() & after.keys()]
    if any(old.is_right and not new.is_right for old, new in tried):
        return None
    if all(new.is_right or (new.crash and number not in before) for number, new in after.items()):
        return None  # Only a large input stops it, so the edit itself may have made it slow.
    gained = sum(new.is_right and not old.is_right for old, new in tried)
    wrong = sum(not old.is_right for old, _ in tried)
    if _only_gives_up(tried):
        return None
    is_whole = not any(new.ran_away and not old.ran_away for old, new in tried)
    gains_enough = is_whole and gained >= max(edit.cost * max(wrong / 10, 2), 1)
    if shown in before and before[shown].crash and not before[shown].ran_away:
        # A crash is easily avoided without being cured, so a far-fetched edit must show more.
        is_gone = not any(each.crashes_like(before[shown]) for each in after.values())
        is_cured = is_gone and shown in after and gets_past(before[shown], after[shown])
        is_likely = edit.kind not in _TAKING_AWAY and edit.cost <= Cost.LIKELY
        if is_cured and (is_likely or gains_enough):
            return "A change to this line cures this crash."
    elif gains_enough:
        return (
            f"A change to this line makes it right on {gained} more of the {len(tried)} "
            "inputs that were tried, and wrong on none that it had right."
        )
    return None
