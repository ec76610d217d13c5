"""Making several changes to one program, each given as the program with only that change."""

from collections import defaultdict
from collections.abc import Collection
from difflib import SequenceMatcher

from judge.model.errors import CannotJudge
from judge.model.lesson import Walk


def code_with(walk: Walk, changes: Collection[str]) -> str:
    """A line goes if any change removes it, and every change's new lines come in."""
    known = {switch.id: switch for switch in walk.switches}
    if unknown := [name for name in changes if name not in known]:
        raise CannotJudge(f"there is no switch {unknown[0]!r}; choose from {', '.join(known)}")
    chosen = [switch for switch in walk.switches if switch.id in changes]
    if alone := [switch for switch in chosen if switch.stands_alone]:
        return alone[0].code
    lines = walk.code.splitlines(keepends=True)
    removed, added = set[int](), defaultdict[int, list[list[str]]](list)
    for switch in chosen:
        changed = switch.code.splitlines(keepends=True)
        for kind, start, end, new_start, new_end in SequenceMatcher(
            None, lines, changed
        ).get_opcodes():
            if kind != "equal":
                removed.update(range(start, end))
                block = changed[new_start:new_end]
                added[end] += [block] * (block not in added[end])
    return "".join(
        "".join(line for block in added[place] for line in block) + line * (place not in removed)
        for place, line in enumerate([*lines, ""])
    )
