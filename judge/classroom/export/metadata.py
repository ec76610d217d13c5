"""What Gradescope says of a submission: its time, its deadline, and those that came before it."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from judge.classroom.assignment import Assignment
from judge.classroom.lateness import Lateness, lateness_at
from judge.classroom.times import shown, sites_time
from judge.model.spelling import counted

Metadata = dict[str, Any]
_DAY = timedelta(days=1)


def read_metadata(path: Path) -> Metadata:
    with suppress(OSError, ValueError):
        return dict(json.loads(path.read_bytes()))
    return {}


def lateness_of(about: Metadata, assignment: Assignment) -> Lateness:
    """The student's deadline on Gradescope wins over the class's, and that over the file's."""
    at = _time(about, "created_at")
    if assignment.due is None or not assignment.late_percent_per_day:
        return Lateness()
    if at is None:
        return Lateness(percent=None)
    usual = _time(about.get("assignment"), "due_date")
    own = (_time(user.get("assignment"), "due_date") or usual for user in about.get("users") or ())
    assignment = _with_a_zone(assignment, at)
    due = max(filter(None, own), default=usual or assignment.due)
    return lateness_at(at, "Gradescope", due, assignment)


def refusal(about: Metadata, assignment: Assignment) -> dict[str, Any] | None:
    """The results for a submission that is over the limit. The last score stands."""
    at, most = _time(about, "created_at"), assignment.submissions_per_day
    if not at or not most or len(recent := _judged_in_the_last_day(about, at, most)) < most:
        return None
    last = _earlier(about, at)[-1][1]
    again = shown(_with_a_zone(assignment, at).in_zone(recent[0] + _DAY))
    return {
        "score": float(last.get("score") or 0),
        "output": (
            f"This submission was not judged, since the limit is {counted(most, 'submission')} in "
            f"24 hours. Your last score stands. You can submit again at {again}."
        ),
        "output_format": "text",
        "visibility": assignment.visibility,
        "stdout_visibility": "hidden",
        "tests": (last.get("results") or {}).get("tests") or [],
    }


def standing(about: Metadata, assignment: Assignment) -> list[str]:
    at, most = _time(about, "created_at"), assignment.submissions_per_day
    if not at or not most:
        return []
    used = len(_judged_in_the_last_day(about, at, most)) + 1
    return [f"It is submission {used} of the {most} that are allowed in 24 hours."]


def _judged_in_the_last_day(about: Metadata, now: datetime, most: int) -> list[datetime]:
    """Gradescope does not say which were refused, so the rule is followed from the first one on."""
    recent: list[datetime] = []
    for at, _ in _earlier(about, now):
        recent = [each for each in recent if at - each < _DAY]
        if len(recent) < most:
            recent.append(at)
    return [each for each in recent if now - each < _DAY]


def _earlier(about: Metadata, now: datetime) -> list[tuple[datetime, Metadata]]:
    """Oldest first, without those on which the autograder failed."""
    every = about.get("previous_submissions") or ()
    timed = ((_time(e, "submission_time"), e) for e in every if not e.get("autograder_error"))
    return sorted(((at, each) for at, each in timed if at and at < now), key=lambda each: each[0])


def _with_a_zone(assignment: Assignment, at: datetime) -> Assignment:
    """The zone of Gradescope's machine means nothing, so that of its times is the default."""
    if assignment.timezone or (assignment.due and assignment.due.tzinfo):
        return assignment
    return replace(assignment, due=(assignment.due or at).replace(tzinfo=at.tzinfo))


def _time(table: Metadata | None, name: str) -> datetime | None:
    return sites_time(str((table or {}).get(name)))
