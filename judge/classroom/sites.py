"""Which course site a download is from, and what that site's names for its files say."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from datetime import datetime
from os.path import commonprefix
from typing import NamedTuple

from judge.classroom.times import sites_time

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"
NO_SITE = ""
SITES = {site.lower(): site for site in (CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE)}
SITES["folder"] = NO_SITE
RECEIPT = "receipt.txt"
"""What Blackboard's own note on an attempt is called here."""

_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
_BLACKBOARD = re.compile(r"(?P<name>.+)_attempt_(?P<at>\d{4}(?:-\d\d){5})_?(?P<file>.*)")
_BRIGHTSPACE = re.compile(
    r"(?P<folder>(?P<id>\d+)-\d+ ?- (?P<name>.+?) ?- (?P<at>(?:(?!- ).)*\d{4}(?:(?!- ).)*?))"
    r"(?: ?- (?P<file>.*))?"
)
_CANVAS_AFTER_A_NAME = re.compile(
    r"(?P<late>(?:LATE|late)_)?(?P<id>\d+|anon_\w{5})_"
    r"(?:(?P<order>\d+)_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
_FEWEST_DIGITS = 3
"""A site's own numbers are longer than those of a team or an assignment."""


class Label(NamedTuple):
    """What the name of a file or folder at the top of a download says."""

    name: str
    id: str = ""
    file: str = ""
    """The name that the student gave it."""
    order: int = 0
    """Greater for a later upload, where that is known."""
    is_marked_late: bool = False
    stamp: str = ""
    """The time as it is written, which tells attempts apart even if it cannot be read."""
    at: datetime | None = None
    reply_to: str = ""
    """The name under which the site takes feedback for it."""


def labels_of(site: str, tops: Mapping[str, bool], known_ids: Collection[str]) -> dict[str, Label]:
    """For the names that have the site's form. `tops` says of each whether it is a folder."""
    if site == CANVAS:
        found = {top: _canvas(top, known_ids) for top, is_folder in tops.items() if not is_folder}
    elif site == NO_SITE:
        found = {}
    else:
        read = {MOODLE: _moodle, BLACKBOARD: _blackboard, BRIGHTSPACE: _brightspace}[site]
        found = {top: read(top) for top in tops}
    return {top: label for top, label in found.items() if label}


def site_of(tops: Mapping[str, bool], known_ids: Collection[str]) -> str:
    """The one whose form most names have. Canvas's is so plain that it needs more evidence."""
    found = {
        site: labels_of(site, tops, known_ids) for site in (MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS)
    }
    if not _can_be_canvas(found[CANVAS].values(), len(tops), known_ids):
        del found[CANVAS]
    site = max(found, key=lambda each: len(found[each]))
    return site if found[site] else NO_SITE


def blackboard_titles(labels: Collection[Label]) -> list[str]:
    """What may stand before every user name, longest first. Both may hold underscores."""
    shared = commonprefix([label.name.split("_")[:-1] for label in labels])  # noqa: RUF071
    return ["_".join(shared[:end]) + "_" for end in range(len(shared), 0, -1)] or [""]


def moodles_reply(name: str, number: str) -> str:
    """Its import splits at underscores, and before 4.1 it needs the last one."""
    return f"{re.sub(r'[_/]', ' ', name)}_{number}_assignsubmission_file_/feedback.txt"


def _can_be_canvas(labels: Collection[Label], count: int, known_ids: Collection[str]) -> bool:
    """hw_3_1001_a.py has the form too, but a class of those makes no sense as Canvas's."""
    if any(each.is_marked_late or each.id in known_ids for each in labels):
        return True
    by_id = defaultdict[str, list[Label]](list)
    for label in labels:
        by_id[label.id].append(label)
    orders = Counter(label.order for label in labels if label.order)

    def is_one_student(own: list[Label]) -> bool:
        if len(own[0].id) < _FEWEST_DIGITS and (len(own) > 1 or len(by_id) == 1):
            return False
        return (
            len({each.name for each in own}) == 1
            and len({each.file for each in own}) == len(own)
            and all(orders[each.order] <= 1 for each in own)
        )

    students = sum(map(is_one_student, by_id.values()))
    return 2 * len(labels) >= count and 2 * students >= len(by_id)


def _canvas(top: str, known_ids: Collection[str]) -> Label | None:
    """A team's name may end in a number, and a file's may begin with one."""
    starts = [0, *(each.end() for each in re.finditer("_", top))]
    hits = [hit for start in starts if (hit := _CANVAS_AFTER_A_NAME.fullmatch(top, start))]

    def rank(hit: re.Match[str]) -> tuple[bool, bool, bool]:
        digits = min(len(number) for number in (hit["id"], hit["order"]) if number)
        return hit["id"] in known_ids, bool(hit["late"]), digits >= _FEWEST_DIGITS

    if not hits:
        return None
    hit = max(hits, key=rank)
    name, order = top[: hit.start()].removesuffix("_"), int(hit["order"] or 0)
    # Its re-upload takes the first two numbers between underscores for the user and the file.
    lead = [name.replace("_", "")] if name and not re.fullmatch(r"[\d_]+", name) else []
    late = ["LATE"] if hit["late"] else []
    reply_to = "_".join([*lead, *late, hit["id"], str(order), "feedback.txt"]) if order else ""
    return Label(name or hit["id"], hit["id"], hit["file"], order, bool(late), reply_to=reply_to)


def _moodle(top: str) -> Label | None:
    if not (hit := _MOODLE.fullmatch(top)):
        return None
    reply_to = moodles_reply(hit["name"], hit["id"]) if hit["id"] else ""
    return Label(hit["name"], hit["id"] or "", hit["file"], reply_to=reply_to)


def _blackboard(top: str) -> Label | None:
    """The name still has the assignment's title before it."""
    if not (hit := _BLACKBOARD.fullmatch(top)):
        return None
    return Label(
        hit["name"],
        file=RECEIPT if hit["file"] == ".txt" else hit["file"],
        stamp=hit["at"],
        at=sites_time(f"{hit['at'][:10]} {hit['at'][11:].replace('-', ':')}"),
        reply_to=f"{top[: hit.end('at')]}_feedback.txt",
    )


def _brightspace(top: str) -> Label | None:
    if not (hit := _BRIGHTSPACE.fullmatch(top)):
        return None
    # Its times have no colon, so 115 is read from the right.
    at = sites_time(re.sub(r"(?i)(?<=\d)(\d\d)(\s?[AP]M)?$", r":\1\2", hit["at"]))
    reply_to = f"{hit['folder']}/feedback.txt"
    return Label(hit["name"], hit["id"], hit["file"] or "", 0, False, hit["at"], at, reply_to)
