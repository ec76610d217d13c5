"""What became of each file. Every one has exactly one fate, so the counts add up."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from judge.classroom.attempts import Attempt
from judge.classroom.choosing import Choice
from judge.classroom.totals import Total
from judge.classroom.uploads import File
from judge.model.spelling import counted

NEEDS_A_LOOK, GRADED, REPLACED, IGNORED = "needs a look", "graded", "replaced", "ignored"
_STRONGEST_FIRST = NEEDS_A_LOOK, GRADED, REPLACED, IGNORED


class Fate(NamedTuple):
    name: str
    student: str
    kind: str
    why: str
    files: int = 1
    """A folder of clutter has one fate for all its files."""


def fates_of(totals: Sequence[Total], clutter: Mapping[str, int]) -> list[Fate]:
    """A file counts once, however many attempts hold it. So does a student's zip."""
    fates: dict[object, Fate] = {}
    for total in totals:
        choices = total.person.choices
        read = {file.path for each in choices if not each.kept for file in each.files}
        for attempt, choice in choices.items():
            contents: dict[str, list[File]] = {}
            for file in attempt.files:
                # The first release kept only a name, which stands for the file until that is read.
                if not attempt.kept or file.digest or file.path not in read:
                    contents.setdefault(file.name, []).append(file)
            for name, files in contents.items():
                key = name, attempt.student, frozenset(files)
                student = total.person.team or total.person.label
                found = [
                    Fate(name, student, *each)
                    for file in files
                    for each in _claims(file, attempt, choice, total)
                ]
                if key in fates:
                    found.append(fates[key])
                fates[key] = min(found, key=lambda each: _STRONGEST_FIRST.index(each.kind))
    left_out = [Fate(n, "", IGNORED, "It is no student's work.", c) for n, c in clutter.items()]
    return sorted([*fates.values(), *left_out])


def summed_up(fates: Sequence[Fate]) -> str:
    counts = Counter[str]()
    for fate in fates:
        counts[fate.kind] += fate.files
    return (
        f"{counted(counts.total(), 'file')} in all: {counts[GRADED]:,} graded, "
        f"{counts[REPLACED]:,} replaced by a later one, {counts[IGNORED]:,} ignored, "
        f"{counts[NEEDS_A_LOOK]:,} needing a look."
    )


def _claims(
    file: File, attempt: Attempt, choice: Choice, total: Total
) -> Iterator[tuple[str, str]]:
    for row in total.rows:
        own = choice.answers.get(row.problem)
        if not own or file not in own.files:
            continue
        if row.attempt is not attempt and (row.answer.source or file not in row.answer.files):
            yield REPLACED, f"A later attempt counts for {row.problem}."
        elif row in total.doubts:
            yield NEEDS_A_LOOK, total.doubts[row]
        elif row.judged_score is not None:
            yield GRADED, f"It answers {row.problem}."
        elif row.override.score is not None:
            yield GRADED, f"overrides.csv gives the score of {row.problem}."
        else:
            yield IGNORED, f"{row.problem} does not count for this student."
    if file in choice.older_versions:
        yield REPLACED, "There is a later version of it."
    yield IGNORED, file.trouble or "No answer uses it."
