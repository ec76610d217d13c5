"""Filling in the gradebook. A grade that somebody else wrote is left as it is."""

from collections.abc import Sequence

from judge.classroom import roster as rosters
from judge.classroom.roster import Member, Roster
from judge.classroom.totals import EXCUSED, GRADED, Total

Posted = dict[str, list[float | str]]
"""For each person, every percentage that has been written for them, and EX if that has."""

WRITTEN, LEFT, UNMATCHED = "written", "left as it was", "not on the roster"


def post(totals: Sequence[Total], roster: Roster, posted: Posted, overwrites: bool) -> None:
    """Each total learns what became of it, and `posted` is added to."""
    for total in totals:
        if (member := total.person.member) is None:
            total.posted = UNMATCHED
            continue
        ours, grade = posted.setdefault(total.person.key, []), roster.grade_of(member)
        is_anothers = bool(grade) and not _is_among(member, [*ours, total.percent], roster)
        if is_anothers and grade.upper() == rosters.EXCUSED and not overwrites:
            total.status, total.percent, total.posted = EXCUSED, None, f"kept {grade}"
        elif total.status not in (GRADED, EXCUSED):
            total.posted = LEFT
        elif roster.is_locked(member):
            total.posted = "kept, since the site has locked it"
        elif is_anothers and not overwrites:
            total.posted = f"kept {grade}"
        elif total.percent is not None:
            if not roster.holds(member, total.percent):
                roster.set_grade(member, total.percent)
            total.posted = WRITTEN
            if total.percent not in ours:
                ours.append(total.percent)
        elif roster.is_canvas:
            roster.excuse(member)
            total.posted = WRITTEN
            if rosters.EXCUSED not in ours:
                ours.append(rosters.EXCUSED)
        else:
            total.posted = "to be excused on the site, which cannot import that"


def _is_among(member: Member, grades: Sequence[float | str | None], roster: Roster) -> bool:
    return any(
        each == roster.grade_of(member) if isinstance(each, str) else roster.holds(member, each)
        for each in grades
        if each is not None
    )
