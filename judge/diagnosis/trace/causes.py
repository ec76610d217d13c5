"""The moment at which the line that the judge blames does its harm."""

from collections.abc import Sequence

from judge.diagnosis.syntax.code import Code
from judge.diagnosis.syntax.shapes import BRANCHES, line_of
from judge.model.diagnosis import Suspect
from judge.model.replay import CAUSE, Event, Finding


def moment_of_harm(
    code: Code, events: Sequence[Event], mended: Sequence[Event], suspects: Sequence[Suspect]
) -> Finding | None:
    """The last time that such a line runs, up to the first effect that the mended copy lacks."""
    pairs = zip(_effects(events), _effects(mended), strict=False)
    differing = (moment for (moment, ours), (_, theirs) in pairs if ours != theirs)
    first, by_line = next(differing, len(events) - 1), {each.line: each for each in suspects}
    # A test that changes nothing leaves no event, so it is seen by what its branch does.
    for branch in (each for each in code.of_type(*BRANCHES) if line_of(each) in by_line):
        if events and line_of(branch) <= events[first].line <= branch.end_point[0] + 1:
            return Finding(first, CAUSE, by_line[line_of(branch)].in_words)
    for moment in range(first, -1, -1):
        if suspect := by_line.get(events[moment].line):
            return Finding(moment, CAUSE, suspect.in_words)
    return None


def _effects(events: Sequence[Event]) -> list[tuple[int, object]]:
    """Reading changes nothing, and neither does a call that turns back at once."""
    found: list[tuple[int, object]] = []
    for moment, event in enumerate(events):
        is_the_answer = event.kind == "return" and not event.depth
        is_a_result = is_the_answer or event.kind in ("store", "raise")
        result = (event.cell, event.value) if is_a_result else None
        effect = event.marks, event.board, event.trie, event.path, result
        if any(effect):
            found.append((moment, effect))
    return found
