"""What the instructor must attend to after a run, and what to do about it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from judge.classroom.assignment import Assignment
from judge.classroom.attempts import Attempt
from judge.classroom.choosing import ERROR
from judge.classroom.overrides import Decisions
from judge.classroom.posting import LEFT, UNMATCHED, WRITTEN
from judge.classroom.roster import Roster, plain
from judge.classroom.rows import Row
from judge.classroom.sheets import as_csv
from judge.classroom.sites import MOODLE
from judge.classroom.timeline import BY_AN_EXTENSION, BY_THE_INSTRUCTOR
from judge.classroom.times import shown
from judge.classroom.totals import NOTHING, Total
from judge.classroom.wording import as_number, listed
from judge.model.spelling import counted

Notices = dict[str, Sequence[str]]
"""Lines under their titles."""


class NextStep(NamedTuple):
    advice: str
    row: str
    """The row to add to overrides.csv, after the header that it needs if that is another."""


def next_step(row: Row, decisions: Decisions) -> NextStep:
    column, blank = ("score", "SCORE") if row.verdict == ERROR else ("received", "TIME")
    cells = {"student": row.person.id or row.person.label, "problem": row.problem, column: blank}
    columns = [*decisions.columns, *(each for each in cells if each not in decisions.columns)]
    lines = [[cells.get(each, "") for each in columns]]
    if len(columns) > len(decisions.columns):
        lines.insert(0, columns)
    return NextStep(_advice(row), as_csv(lines, decisions.delimiter).replace("\r\n", "\n").rstrip())


def looks(totals: Sequence[Total]) -> list[str]:
    """For a terminal. Those with one cause are named together, and each cure is given once."""
    by_advice = defaultdict[str, dict[str, list[str]]](lambda: defaultdict(list))
    for total in totals:
        for row, doubt in total.doubts.items():
            by_advice[_advice(row)][f"{row.problem}: {doubt}"].append(row.person.label)
    lines = []
    for advice, causes in by_advice.items():
        lines += [f"{listed(names, 10)}: {cause}" for cause, names in causes.items()]
        lines.append(f"  {advice}")
    return lines


def notices(
    totals: Sequence[Total],
    unreached: Sequence[str],
    warnings: Sequence[str],
    changed: Sequence[str],
) -> Notices:
    kept = (t for t in totals if t.posted not in ("", WRITTEN, UNMATCHED, LEFT))
    every: Notices = {
        "Not matched to one person on the roster, so enter these by hand": [
            t.person.label for t in totals if t.posted == UNMATCHED
        ],
        "Not written to the gradebook; --overwrite replaces a grade that is not ours": [
            f"{t.person.label}: {t.posted}" for t in kept
        ],
        "The site cannot give these their own feedback, so hand it back yourself": unreached,
        "Take care": warnings,
        "Grades that changed in this run": changed,
        "Handed in nothing, and left as they were in the gradebook": [
            t.person.label for t in totals if t.status == NOTHING and t.person.member
        ],
    }
    return {title: lines for title, lines in every.items() if lines}


def cautions(totals: Sequence[Total]) -> Iterator[str]:
    namesakes = defaultdict[str, list[Total]](list)
    for total in totals:
        label, member = total.person.label, total.person.member
        yield from (f"{label}: {row.answer.caution}" for row in total.rows if row.answer.caution)
        if any(row.lateness.source == BY_AN_EXTENSION for row in total.rows):
            yield (
                f"{label}: Their extension cancels Canvas's LATE. If the work came after the new "
                "deadline too, give its time as received in overrides.csv."
            )
        if len(total.person.choices) > 1:
            yield from (
                _about_a_shared_time(row) for row in total.rows if _changes_the_penalty(row)
            )
        if member and member.is_a_draft and total.person.handins:
            yield f"{label}: Moodle has their work as a draft. It was graded all the same."
        if total.adjustments and not total.worth:
            yield f"{label}: They are excused, so there is no total to adjust."
        if not member:
            namesakes[plain(total.person.handins[0].name)].append(total)
    for same in namesakes.values():
        if len({each.person.handins[0].site for each in same}) > 1:
            names = " and ".join(each.person.label for each in same)
            yield f"{names} may be one student; give --roster to match them."


def about_received(
    rows: Sequence[Row], just_read: Sequence[Attempt], received: datetime
) -> Iterator[str]:
    """For a run with --received, which must never be passed over in silence."""
    read = set(just_read)
    own = [row for row in rows if row.attempt in read]
    timed = {
        row.person.label: None
        for row in rows
        if (row.lateness.at, row.lateness.source) == (received, BY_THE_INSTRUCTOR)
    }
    said = f"--received {shown(received)} is the time of {counted(len(timed), 'student')}"
    said += f": {listed([*timed])}." if timed else "."
    if others := {row.person.label: None for row in own if row.person.label not in timed}:
        said += f" The site, an earlier run or an override decides it for {listed([*others])}."
    yield said
    if len(timed) > 1 and any(each.is_marked_late for each in just_read):
        yield "To give each late student their own time, use the column received of overrides.csv."


def about_the_roster(roster: Roster, assignment: Assignment) -> Iterator[str]:
    if roster.may_be_misread:
        yield "The roster was read as Windows-1252. If names look wrong, name its --encoding."
    if roster.lacks_its_points:
        yield "The roster does not say what its column is out of. Unless that is 100, set points."
    if assignment.points and assignment.points != roster.points:
        most, ours = as_number(roster.points), as_number(assignment.points)
        yield f"The gradebook is scaled to its own {most} points, not to the assignment's {ours}."


def _changes_the_penalty(row: Row) -> bool:
    return bool(row.overruled and row.overruled.percent not in (None, row.lateness.percent))


def _about_a_shared_time(row: Row) -> str:
    """The row of overrides.csv may have been written for another of their attempts."""
    assert row.overruled
    known = f"came at {shown(row.overruled.at)}" if row.overruled.at else "was on time"
    return (
        f"{row.person.label}, {row.problem}: It has the time in overrides.csv, though this attempt "
        f"{known} according to {row.overruled.source}. Check that row's received and problem."
    )


def _advice(row: Row) -> str:
    if row.verdict != ERROR:
        if row.attempt and row.attempt.site == MOODLE:
            return "Give Moodle's grading worksheet as --roster, or a time in overrides.csv."
        return "Give each one's time as received in overrides.csv, or a download's with --received."
    if row.answer.source:
        return "Mend that cause and run the command again, or give a score in overrides.csv."
    return (
        "Correct their files in the download and grade it again, or give a score in overrides.csv."
    )
