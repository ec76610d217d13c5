"""The terms of an assignment, and the file that gives them."""

import math
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone
from difflib import get_close_matches
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from judge.catalog import find_problem
from judge.classroom.times import as_deadline
from judge.languages import language_named
from judge.model.errors import CannotJudge
from judge.model.handout import LEVELS
from judge.model.problem import Problem
from judge.model.submission import Options
from judge.model.verdict import BY_ANSWERS, BY_TESTS, Group
from judge.system.disk import read_within
from judge.system.source import source_text

FORMAT = 1
_VISIBILITIES = "visible", "hidden", "after_due_date", "after_published"
_KEYS = (
    "format points seed languages due late_percent_per_day feedback visibility scoring strict "
    "stretch groups problems timezone submissions_per_day"
)


@dataclass(frozen=True, kw_only=True)
class Assignment:
    weights: Mapping[Problem, float]
    points: float | None = None
    seed: str | None = None
    languages: Sequence[str] = ()
    """Empty if any will do."""
    due: datetime | None = None
    timezone: ZoneInfo | None = None
    late_percent_per_day: float = 0
    submissions_per_day: int | None = None
    feedback: str = "mistake"
    visibility: str = "visible"
    scoring: int | None = None
    strict: bool = False
    stretch: bool = False
    groups: Mapping[Group, float] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        return list(self.weights)

    @property
    def wants_the_line(self) -> bool:
        return LEVELS.index(self.feedback) >= LEVELS.index("line")

    def options(self, seed: str, pace: float | None = None, scoring: int = BY_ANSWERS) -> Options:
        rule, weights = self.scoring or scoring, tuple(self.groups.items())
        return Options(seed, self.strict, self.stretch, pace, scoring=rule, weights=weights)

    def in_zone(self, at: datetime) -> datetime:
        """The assignment's zone is its timezone, or that of its deadline, or this machine's."""
        zone = self.timezone or (self.due.tzinfo if self.due else None)
        local = (at if at.tzinfo else at.replace(tzinfo=zone)).astimezone(zone)
        # Python subtracts two times of one zone by the clock, and misses a change to summer time.
        return local.replace(
            tzinfo=timezone(local.utcoffset() or timedelta(), local.tzname() or "")
        )

    def as_table(self) -> dict[str, Any]:
        """What assignment_from reads, as JSON can hold it."""
        table = {name: value for name, value in vars(self).items() if name != "weights"}
        table["problems"] = {each.slug: {"weight": w} for each, w in self.weights.items()}
        table["groups"] = {group.value: weight for group, weight in self.groups.items()}
        table["due"] = self.due and self.due.isoformat()
        table["timezone"] = self.timezone and self.timezone.key
        table["languages"] = list(self.languages) or None
        return {
            "format": FORMAT,
            **{name: each for name, each in table.items() if each is not None},
        }


def read_assignment(path: Path) -> Assignment:
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib

    try:
        return assignment_from(
            tomllib.loads(source_text(read_within(path, 2**20, "check the path")))
        )
    except (ValueError, CannotJudge) as error:
        raise CannotJudge(f"the assignment {path} cannot be used: {error}") from None


def assignment_from(table: Mapping[str, Any]) -> Assignment:
    """Raises ValueError. A key that is misspelt must not pass for one that is left out."""
    if _number(table, "format", FORMAT) > FORMAT:
        raise ValueError("it is of a later format; upgrade gridkata")
    _only(table, _KEYS.split(), "key")
    weights: dict[Problem, float] = {}
    for name, settings in _of_type(table, "problems", dict, {}).items():
        if not isinstance(settings, dict):
            raise ValueError(f"write the problem {name} as a table, [problems.{name}]")
        _only(settings, ["weight"], f"key of {name}")
        if (problem := find_problem(name)).slug in [each.slug for each in weights]:
            raise ValueError(f"it has {problem.slug} twice; remove one")
        weights[problem] = _number(settings, "weight", 1)
    if not any(weights.values()):
        raise ValueError("it has no problem with any weight; add a table [problems.NAME]")
    if len({"weight" in each for each in table["problems"].values()}) > 1:
        raise ValueError("only some of its problems have a weight; give all of them one, or none")
    groups = _of_type(table, "groups", dict, {})
    _only(groups, [group.value for group in Group], "group")
    due = as_deadline(table["due"]) if "due" in table else None
    if table.get("late_percent_per_day") and due is None:
        raise ValueError("late_percent_per_day needs a deadline; add due = 2026-10-05T23:59:00")
    languages = _of_type(table, "languages", list, [])
    assignment = Assignment(
        weights=weights,
        points=_number(table, "points", 0) if "points" in table else None,
        seed=str(table["seed"]) if "seed" in table else None,
        languages=[language_named(str(each)).name for each in languages],
        due=due,
        timezone=_zone(table),
        submissions_per_day=_submissions_per_day(table),
        late_percent_per_day=_number(table, "late_percent_per_day", 0),
        feedback=_one_of(table, "feedback", LEVELS, "line"),
        visibility=_one_of(table, "visibility", _VISIBILITIES, "visible"),
        scoring=_one_of(table, "scoring", (BY_TESTS, BY_ANSWERS), None),
        strict=_of_type(table, "strict", bool, False),
        stretch=_of_type(table, "stretch", bool, False),
        groups={Group(name): _number(groups, name, 0) for name in groups},
    )
    for problem in weights:
        tests = problem.tests(assignment.stretch)
        if not any(assignment.groups.get(each.group, 1) for each in tests):
            raise ValueError(f"every group of {problem.slug} has a weight of 0; raise one")
    if assignment.points == 0:
        raise ValueError("points must be more than 0")
    return assignment


def _zone(table: Mapping[str, Any]) -> ZoneInfo | None:
    if "timezone" not in table:
        return None
    name, names = str(table["timezone"]), sorted(available_timezones())
    if name not in names:
        close = get_close_matches(name, names, n=1)
        cure = f"did you mean {close[0]}?" if close else "name one such as Europe/Berlin"
        raise ValueError(f"the timezone {name} is not known; {cure}")
    return ZoneInfo(name)


def _submissions_per_day(table: Mapping[str, Any]) -> int | None:
    most = table.get("submissions_per_day")
    if most is not None and (type(most) is not int or most < 1):
        raise ValueError("submissions_per_day must be a whole number of at least 1, with no quotes")
    return most


def _only(table: Mapping[str, Any], known: Sequence[str], what: str) -> None:
    for name in table.keys() - known:
        choices = get_close_matches(name, known, n=1) or known
        raise ValueError(f"{name} is not a known {what}; did you mean {' or '.join(choices)}?")


def _number(table: Mapping[str, Any], name: str, default: float) -> float:
    value = table.get(name, default)
    if type(value) not in (int, float) or not 0 <= value < math.inf:
        raise ValueError(f"{name} must be a number that is not negative, with no quotes")
    return float(value)


def _of_type(table: Mapping[str, Any], name: str, kind: type, default: Any) -> Any:
    if not isinstance(value := table.get(name, default), kind):
        words = {dict: "a table", list: "a list in brackets", bool: "true or false"}
        raise ValueError(f"{name} must be {words[kind]}")
    return value


def _one_of(table: Mapping[str, Any], name: str, choices: Sequence[Any], default: Any) -> Any:
    if name in table and table[name] not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(str, choices))}")
    return table.get(name, default)
