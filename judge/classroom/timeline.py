"""When each of one person's attempts came, as far as the facts tell."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from judge.classroom.assignment import Assignment
from judge.classroom.attempts import Attempt
from judge.classroom.lateness import Lateness, lateness_at
from judge.classroom.people import Person
from judge.classroom.sites import CANVAS, MOODLE
from judge.classroom.wording import listed

BY_THE_INSTRUCTOR, BY_AN_EXTENSION = "the instructor", "an extension"


class _KnownTime(NamedTuple):
    at: datetime
    source: str


@dataclass(frozen=True)
class Timeline:
    attempts: Collection[Attempt]
    assignment: Assignment

    def last(self, among: Sequence[Attempt]) -> list[Attempt]:
        """By their times, or else by their runs. There are several if neither tells."""
        return self._extreme(among, self._is_before, max)

    def lateness(self, copies: Sequence[Attempt], due: datetime | None) -> Lateness:
        """Code that is sent again is as early as its first copy."""
        first, *_ = self._extreme(copies, lambda one, other: self._is_before(other, one), min)
        each = [self._lateness(attempt, due) for attempt in [first, *copies]]
        return next((one for one in each if one.is_on_time), each[0])

    def _lateness(self, attempt: Attempt, due: datetime | None) -> Lateness:
        assignment = self.assignment
        due = due and assignment.in_zone(due)
        if self._is_on_time_by_canvas(attempt):
            return Lateness(due, source=CANVAS)
        if known := self._time(attempt):
            return lateness_at(*known, due, assignment)
        bounds = {BY_THE_INSTRUCTOR: attempt.received_by, "the time of grading": attempt.seen}
        for source, bound in bounds.items():
            if due and bound and assignment.in_zone(bound) <= due:
                return Lateness(due, source=source)
        percent = attempt.kept_percent
        if percent == 0 or (
            percent and assignment.due and due == assignment.in_zone(assignment.due)
        ):
            return Lateness(due, None, "an earlier grading", percent > 0, percent=percent)
        unknown = Lateness(due, percent=None if due and assignment.late_percent_per_day else 0)
        if attempt.is_marked_late:
            return replace(unknown, source=CANVAS, is_late=True)
        return unknown

    def _time(self, attempt: Attempt) -> _KnownTime | None:
        if at := attempt.at or attempt.in_worksheet:
            return _KnownTime(self.assignment.in_zone(at), attempt.site)
        if attempt.received and not self._is_on_time_by_canvas(attempt):
            given = filter(None, [attempt.received, attempt.received_by])
            return _KnownTime(min(map(self.assignment.in_zone, given)), BY_THE_INSTRUCTOR)
        return None

    def _is_on_time_by_canvas(self, attempt: Attempt) -> bool:
        """An upload that follows a late one is not on time for lacking the mark."""
        if attempt.site != CANVAS or attempt.is_marked_late:
            return False
        late = (each for each in self.attempts if each.is_marked_late and each.site == CANVAS)
        return not any(_was_uploaded_before(each, attempt) for each in late)

    def _is_before(self, one: Attempt, other: Attempt) -> bool:
        if _was_uploaded_before(one, other) or _was_uploaded_before(other, one):
            return _was_uploaded_before(one, other)
        due = self.assignment.due and self.assignment.in_zone(self.assignment.due)
        first, second = self._time(one), self._time(other)
        if first and second:
            return first.at < second.at
        if first:
            return bool(due and first.at <= due and other.is_marked_late)
        return bool(due and second and second.at > due and self._is_on_time_by_canvas(one))

    @staticmethod
    def _extreme(
        among: Sequence[Attempt],
        yields_to: Callable[[Attempt, Attempt], bool],
        choose: Callable[[list[tuple[int, bool]]], tuple[int, bool]],
    ) -> list[Attempt]:
        left = [one for one in among if not any(yields_to(one, other) for other in among)]
        places = {each: (each.run, not each.kept) for each in left or among}
        chosen = choose(list(places.values()))
        return [each for each, place in places.items() if place == chosen]


def note_worksheet_times(people: Sequence[Person]) -> list[str]:
    """Moodle's worksheet has the time of the last attempt only. Returns warnings."""
    outdated = []
    for person in people:
        own = sorted((a for a in person.choices if a.site == MOODLE), key=lambda each: each.run)
        if not own or not person.member or not (at := person.member.handed_in_at):
            continue
        *earlier, last = own
        if last.in_worksheet and last.in_worksheet < at:
            outdated.append(person.label)
        elif not any(each.in_worksheet == at and each.folder != last.folder for each in earlier):
            last.in_worksheet = at
    if not outdated:
        return []
    return [
        f"By the worksheet, {listed(outdated)} handed in again since the graded files came. Those "
        "keep their time. Grade a new download, or give received in overrides.csv."
    ]


def _was_uploaded_before(one: Attempt, other: Attempt) -> bool:
    """Canvas numbers its uploads in turn."""
    if not one.site == other.site == CANVAS or (one.kept and one.run >= other.run):
        return False
    return one.order < min((file.order for file in other.files), default=0)
