"""The submission after some edits, and what the search has learned of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from judge.diagnosis.repair.edits.editor import Edit
from judge.diagnosis.repair.probes import ProbeResults
from judge.diagnosis.repair.variants import Variants
from judge.diagnosis.syntax.code import Code
from judge.model.diagnosis import Suspect
from judge.model.spelling import spell_names


class AppliedEdit(NamedTuple):
    edit: Edit
    before: str
    after: str

    def suspect_in(self, original: str) -> Suspect:
        """Its lines are given as they were in the file that was judged."""
        line, complaint = _line_before(original, self.before, self.edit.line), self.edit.complaint
        if also := [str(_line_before(original, self.before, n)) for n in self.edit.also]:
            complaint += (
                f", and so {'do lines' if len(also) > 1 else 'does line'} {spell_names(also)}"
            )
        return Suspect(line, complaint)

    def undone_in(self, text: str) -> str | None:
        """A later text without this step. None if a later step has changed the same lines."""
        old, new = (f"\n{each}".splitlines(keepends=True) for each in (self.before, self.after))
        text, matcher = f"\n{text}", SequenceMatcher(None, old, new, autojunk=False)
        for kind, start, end, new_start, new_end in matcher.get_opcodes():
            if kind != "equal":
                context = 1 if kind == "delete" else 0  # A gap is found by the line before it.
                written = "".join(new[new_start - context : new_end])
                if text.count(written) != 1:
                    return None
                text = text.replace(written, "".join(old[start - context : end]))
        return text[1:]


@dataclass(eq=False)
class Draft:
    code: Code
    outcomes: ProbeResults
    parent: "Draft | None" = None
    edit: Edit | None = None
    gain: float = 0.0
    """How much better it does than the submission, as a share of the probes."""

    @cached_property
    def variants(self) -> Variants:
        return Variants(self.code)

    @property
    def lineage(self) -> Sequence["Draft"]:
        """From the one that is a single edit away from the submission, down to itself."""
        return [*self.parent.lineage, self] if self.parent else []

    @property
    def steps(self) -> list[AppliedEdit]:
        if not self.parent or not self.edit:
            return []
        return [*self.parent.steps, AppliedEdit(self.edit, self.parent.code.text, self.code.text)]

    @property
    def crash_lines(self) -> list[int]:
        crashes = {each.at for each in self.outcomes.values() if each.at}
        return [
            n for n, line in enumerate(self.code.text.split("\n"), 1) if line.strip() in crashes
        ]

    @cached_property
    def written(self) -> list[tuple[int, int]]:
        """The regions of its text that edits have put there."""
        if not self.parent or not self.edit:
            return []
        growth = {end: len(text.encode()) - end + start for start, end, text in self.edit.changes}
        own = [(start, start + len(text.encode())) for start, _, text in self.edit.changes]
        found = []
        for start, end in *self.parent.written, *own:
            shift = sum(more for place, more in growth.items() if place < start)
            found.append((start + shift, end + shift))
        return found

    def leaves_alone(self, edit: Edit) -> bool:
        """An edit of an edit would be told as two bugs, of which the file has only one."""
        return not any(s < b and a < e for s, e, _ in edit.changes for a, b in self.written)

    @property
    def cost(self) -> int:
        return sum(1 + step.edit.cost for step in self.steps)

    @property
    def promise(self) -> float:
        """A far-fetched edit must gain more, to be believed as much."""
        return self.gain - 0.03 * self.cost


def _line_before(old: str, new: str, line: int) -> int:
    """Where a line of the new text was, or would have been, in the old one."""
    matcher = SequenceMatcher(None, old.split("\n"), new.split("\n"), autojunk=False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        if new_start < line <= new_end:
            return max(min(start + line - new_start, end), 1)
    return line
