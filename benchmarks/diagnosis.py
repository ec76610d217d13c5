"""Count the slips that get a proved repair, the right line and the right name.

nox -s diagnosis [-- PART...]    where each PART must occur in a slip's path, as .java does
"""

import sys
from collections.abc import Sequence
from difflib import SequenceMatcher
from statistics import median
from typing import NamedTuple

from benchmarks.searching import print_the_winners, searched
from judge.catalog import find_problem
from judge.diagnosis import UNFINISHED
from judge.model.result import Result
from tests.samples import Slip, slips


class Outcome(NamedTuple):
    slip: Slip
    result: Result
    search_s: float

    @property
    def name(self) -> str | None:
        return self.result.mistake.id if self.result.mistake else None

    @property
    def has_the_line(self) -> bool:
        suspects = self.result.repair.suspects if self.result.repair else ()
        lines = _differing(self.slip.correct, self.slip.source.text)
        return any(each.line in lines for each in suspects)

    @property
    def is_misnamed(self) -> bool:
        return self.name not in (None, self.slip.mistake, *self.slip.also_fair)


def _differing(correct: str, slipped: str) -> set[int]:
    opcodes = SequenceMatcher(None, correct.split("\n"), slipped.split("\n")).get_opcodes()
    spans = ((start, end) for kind, _, _, start, end in opcodes if kind != "equal")
    return {n for a, b in spans for n in (range(a + 1, b + 1) if a < b else (a, a + 1))}


def examine(slip: Slip) -> Outcome:
    return Outcome(slip, *searched(find_problem(slip.problem), slip.source))


def in_a_line(outcome: Outcome) -> str:
    slip, repair = outcome.slip, outcome.result.repair
    said = [f"{outcome.search_s:4.1f} s", slip.name, outcome.result.verdict.name]
    said += (
        [each.in_words for each in repair.suspects] if repair else [f"NO REPAIR OF {slip.edits}"]
    )
    said += ["ANOTHER LINE"] * bool(repair and not outcome.has_the_line)
    said += [f"MISNAMED {outcome.name}"] * outcome.is_misnamed
    said += [f"UNNAMED {slip.mistake}"] * bool(slip.mistake and not outcome.name)
    if repair:
        said.append(f"({', '.join(repair.kinds)})")
    return "  ".join([*said, *(n.text for n in outcome.result.notes if n.id == UNFINISHED)])


def row(title: str, outcomes: Sequence[Outcome]) -> str:
    def share(hits: Sequence[object]) -> str:
        count = sum(map(bool, hits))
        return f"{count} of {len(hits)} ({count / len(hits):.0%})" if hits else "none"

    known, times = [each for each in outcomes if each.slip.mistake], [e.search_s for e in outcomes]
    cells = [
        *(share([e.result.repair for e in outcomes if e.slip.edits == n]) for n in (1, 2)),
        share([each.has_the_line for each in outcomes if each.result.repair]),
        share([each.name and not each.is_misnamed for each in known]),
        str(sum(each.is_misnamed for each in outcomes)),
        f"{median(times):.1f} s, {max(times):.1f} s",
    ]
    return f"| {title} | {' | '.join(cells)} |"


def main(wanted: Sequence[str]) -> None:
    groups: dict[str, list[Outcome]] = {}
    for slip in slips():
        if all(any(part in slip.name for part in each.split(",")) for each in wanted):
            outcome = examine(slip)
            print(in_a_line(outcome), flush=True)
            part = slip.name.split("/")[1].capitalize()
            kind = "in the run" if outcome.result.submission.language.is_script else "on `kata fix`"
            for title in f"{part}, {kind}", f"{part}, all":
                groups.setdefault(title, []).append(outcome)
    heads = "Slips", "Repaired, one edit", "Two edits", "On the slip's line", "Named", "Misnamed"
    print(f"\n| {' | '.join(heads)} | Search: median, longest |\n|{' --- |' * 7}")
    print(*(row(title, groups[title]) for title in sorted(groups)), sep="\n")
    print_the_winners(
        {each.slip.name: each.result for group in groups.values() for each in group}.values()
    )


if __name__ == "__main__":
    main(sys.argv[1:])
