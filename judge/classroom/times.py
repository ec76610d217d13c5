"""Reading a time as a person or a course site writes it, and showing one."""

import re
from contextlib import suppress
from datetime import date, datetime, time
from functools import cache
from itertools import product

_YEARS = range(1971, 9999)
"""Every system can move these between zones."""
_DAYS = "%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d %m %Y", "%m %d %Y"
_CLOCKS = "%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p"
_WEEKDAY = re.compile(r"(?i)^(mon|tue|wed|thu|fri|sat|sun)[a-z]* ")
_LAST_MINUTE = time(23, 59)


def as_deadline(given: object) -> datetime:
    """A day with no time lasts to its end. Raises ValueError."""
    return _as_time(given, time.max)


def as_arrival(given: object) -> datetime:
    """A day with no time stands for its last minute, in which a deadline usually falls."""
    return _as_time(given, _LAST_MINUTE)


def sites_time(text: str) -> datetime | None:
    """None if it is in no form that is known."""
    with suppress(ValueError):
        return as_deadline(text)
    return None


def shown(at: datetime) -> str:
    has_seconds = at.second and at.time() != time.max
    return at.strftime("%Y-%m-%d %H:%M:%S %Z" if has_seconds else "%Y-%m-%d %H:%M %Z").strip()


def _as_time(given: object, end_of_day: time) -> datetime:
    readings = _readings(given.strip()) if isinstance(given, str) else {given}
    found = next(iter(readings), None)
    if len(readings) > 1:
        why = "is not a date with one meaning, since its day or its month may be first"
        raise ValueError(f"{given} {why}; write it like 2026-10-05T23:59:00")
    if not isinstance(found, date):
        raise ValueError(f"{given} is not a date; write it like 2026-10-05T23:59:00")
    if found.year not in _YEARS:
        raise ValueError(f"{given} is not in the years {_YEARS[0]} to {_YEARS[-1]}; check it")
    return found if isinstance(found, datetime) else datetime.combine(found, end_of_day)


@cache
def _readings(text: str) -> frozenset[date]:
    for kind in date, datetime:
        with suppress(ValueError):
            return frozenset([kind.fromisoformat(text.replace("Z", "+00:00"))])
    words = " ".join(re.sub(r"[-/.,]|(?<=\d)T|(?<=\d)(?=[aApP][mM])", " ", text).split())
    words = _WEEKDAY.sub("", words).replace("Sept ", "Sep ")
    found = set[date]()
    for day, clock in product(_DAYS, ["", *_CLOCKS]):
        with suppress(ValueError):
            at = datetime.strptime(words, f"{day} {clock}".strip())
            found.add(at if clock else at.date())
    return frozenset(found)
