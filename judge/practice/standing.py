"""Where a learner stands on each problem, worked out from the history alone."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from judge.practice.history import (
    ANSWER_SEEN,
    ATTEMPT,
    DEBUG,
    HINT,
    HINT_ON_CODE,
    INTERVIEW,
    START,
    Event,
    History,
)

REVIEW_DAYS = 1, 3, 7, 14, 30
"""From the first solve to the next try, from the second, and so on."""
_LONGEST_SITTING_S = 12 * 3600


class Timing(NamedTuple):
    taken_s: float
    timer_s: float

    @property
    def left_or_over(self) -> str:
        spare_s = self.timer_s - self.taken_s
        return f"{as_clock(abs(spare_s))} {'left' if spare_s >= 0 else 'over'}"

    @property
    def in_words(self) -> str:
        return f"{as_clock(self.taken_s)} of {as_clock(self.timer_s)}, {self.left_or_over}"


@dataclass(frozen=True)
class Sitting:
    """From `kata start` to the first accepted answer."""

    began_at: float
    timer_s: float | None
    is_fresh: bool = False
    """Whether it began with a blank starter."""
    is_over: bool = False
    """Whether it was an interview, which has ended."""

    def taken_s(self, now: float) -> float | None:
        """None once it has clearly been walked away from."""
        taken_s = now - self.began_at
        return taken_s if 0 <= taken_s <= _LONGEST_SITTING_S else None

    def timing(self, now: float) -> Timing | None:
        """None unless a timer is running."""
        taken_s = self.taken_s(now)
        if taken_s is None or not self.timer_s or self.is_over:
            return None
        return Timing(round(taken_s, 1), self.timer_s)

    def clock(self) -> str:
        taken_s = max(time.time() - self.began_at, 0)
        return Timing(taken_s, self.timer_s).left_or_over if self.timer_s else as_clock(taken_s)


@dataclass
class Standing:
    attempts: int = 0
    last_at: float = 0.0
    best_score: int = 0
    best_time_s: float | None = None
    best_cpu_s: float | None = None
    solved_on: list[date] = field(default_factory=list)
    mistakes: Counter[str] = field(default_factory=Counter)
    """For each, the different files that made it."""
    last_mistake: str | None = None
    hints: int = 0
    last_attempt: Mapping[str, Any] = field(default_factory=dict)
    """Its details, until the problem is begun afresh."""
    hints_on_code: dict[str, int] = field(default_factory=dict)
    """By a file's digest, the hints about its failure that were given since that attempt."""
    is_open: bool = False
    """Whether it has been begun or failed since it was last solved."""
    sitting: Sitting | None = None
    debug_sitting: Sitting | None = None
    debugged: list[str] = field(default_factory=list)
    """The mistakes given out to be found, in order."""
    helped_at: float | None = None
    """When a hint, a repair or the explanation was last asked for.

    It outlasts a solve, since that answer can be edited and judged again.
    """
    solved_with_help: bool = False
    """The last time."""
    in_an_interview: bool = False
    _judged: set[tuple[str, str]] = field(default_factory=set)

    @property
    def due_on(self) -> date | None:
        if not self.solved_on:
            return None
        days = REVIEW_DAYS[min(len(self.solved_on), len(REVIEW_DAYS)) - 1]
        return self.solved_on[-1] + timedelta(days)

    @property
    def status(self) -> str:
        if self.due_on:
            return "due" if self.due_on <= date.today() else "solved"
        if self.attempts:
            return "tried"
        return "started" if self.is_open else "new"

    @property
    def last_path(self) -> Path | None:
        """The file of the last attempt, if it is still there."""
        path = Path(self.last_attempt.get("path") or "")
        return path if path.is_file() else None

    @property
    def had_help(self) -> bool:
        return self.helped_at is not None if self.is_open else self.solved_with_help

    def has_accepted(self, digest: str) -> bool:
        return (digest, "AC") in self._judged

    def add(self, event: Event) -> None:
        details = event.details
        self.last_at = event.at
        if event.kind in (ATTEMPT, DEBUG) or details.get("fresh"):
            self.last_attempt = details if event.kind == ATTEMPT else {}
            self.hints_on_code.clear()
        if event.kind in (HINT, HINT_ON_CODE, ANSWER_SEEN):
            self.helped_at = event.at
        if event.kind == INTERVIEW:
            self.in_an_interview = bool(details.get("path"))
            if self.sitting and not self.in_an_interview:
                self.sitting = replace(self.sitting, is_over=True)
        elif event.kind == START:
            self.sitting = Sitting(event.at, details.get("timer_s"), bool(details.get("fresh")))
            self.is_open = True
            if self.sitting.is_fresh:
                self.last_mistake, self.hints = None, 0
                # What was read just before starting afresh is still help.
                if self.helped_at and event.at - self.helped_at >= _LONGEST_SITTING_S:
                    self.helped_at = None
        elif event.kind == DEBUG:
            self.debug_sitting = Sitting(event.at, details.get("timer_s"))
            if details.get("mistake"):
                self.debugged.append(details["mistake"])
        elif event.kind == HINT_ON_CODE:
            self.hints_on_code[details.get("digest") or ""] = details.get("step") or 0
        elif event.kind == HINT:
            self.hints = details.get("step") or 0
        elif event.kind == ATTEMPT and not details.get("debug"):
            self._add_attempt(event)
        elif event.kind == ATTEMPT and details.get("verdict") == "AC":
            self.debug_sitting = None

    def _add_attempt(self, event: Event) -> None:
        details = event.details
        judged = details.get("digest", ""), details.get("verdict", "")
        is_new = judged not in self._judged
        self._judged.add(judged)
        self.attempts += 1
        self.best_score = max(self.best_score, details.get("score") or 0)
        self.last_mistake = details.get("mistake")
        if self.last_mistake and is_new:
            self.mistakes[self.last_mistake] += 1
        if details.get("verdict") != "AC":
            self.is_open = True
            return
        self.best_cpu_s = _least(self.best_cpu_s, details.get("cpu_s"))
        # Judging an old answer again is not solving the problem again.
        if is_new or (self.sitting and self.sitting.is_fresh):
            if self.sitting:
                self.best_time_s = _least(self.best_time_s, self.sitting.taken_s(event.at))
            if is_new or self.helped_at is not None:
                self.solved_with_help = self.helped_at is not None
            day = date.fromtimestamp(event.at)
            if day not in self.solved_on:
                self.solved_on.append(day)
        self.sitting, self.is_open = None, False


def standings(events: Iterable[Event]) -> defaultdict[str, Standing]:
    found = defaultdict[str, Standing](Standing)
    for event in events:
        found[event.problem].add(event)
    return found


def standing_on(slug: str, history: History) -> Standing:
    return standings(history.events(slug))[slug]


def as_clock(seconds: float) -> str:
    minutes, seconds = divmod(round(seconds), 60)
    return f"{minutes}:{seconds:02}"


def _least(*values: float | None) -> float | None:
    return min((value for value in values if value is not None), default=None)
