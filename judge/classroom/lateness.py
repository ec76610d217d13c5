"""How late an answer is, what that costs, and how to say so."""

import math
from dataclasses import dataclass
from datetime import datetime, timedelta

from judge.classroom.assignment import Assignment
from judge.classroom.times import shown
from judge.classroom.wording import as_number
from judge.model.spelling import counted


@dataclass(frozen=True)
class Lateness:
    due: datetime | None = None
    at: datetime | None = None
    source: str = ""
    """Who or what tells when it came, or that it was on time."""
    is_late: bool = False
    days: int | None = None
    percent_per_day: float = 0
    percent: float | None = 0
    """None if a penalty could apply and the time is not known."""

    @property
    def is_on_time(self) -> bool:
        return bool(self.source) and not self.is_late

    def explained(self) -> list[str]:
        if not self.is_late:
            return []
        said = [f"The deadline was {shown(self.due)}."] if self.due else []
        if self.at is None or self.days is None:
            cost = f", which costs {as_number(self.percent)}%" if self.percent else ""
            return [*said, f"It was late, according to {self.source}{cost}."]
        said.append(f"It came at {shown(self.at)}, according to {self.source}.")
        late = f"That counts as {counted(self.days, 'day')} late"
        if not self.percent:
            return [*said, f"{late}."]
        daily, whole = as_number(self.percent_per_day), as_number(self.percent)
        return [*said, f"{late} at {daily}% a day, which costs {whole}%."]


def deduction_in_words(before: float, after: float) -> str:
    amounts = map(as_number, (before, before - after, after))
    return "The score after the penalty is {} - {} = {}.".format(*amounts)


def lateness_at(
    at: datetime, source: str, due: datetime | None, assignment: Assignment
) -> Lateness:
    """A part of a day counts as a whole one."""
    at = assignment.in_zone(at)
    if due is None:
        return Lateness(None, at, source)
    due, daily = assignment.in_zone(due), assignment.late_percent_per_day
    days = max(0, math.ceil((at - due) / timedelta(days=1)))
    return Lateness(due, at, source, days > 0, days, daily, min(100, days * daily))
