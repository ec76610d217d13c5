"""From the files of one download to each student's attempts."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from judge.catalog import problem_folders
from judge.classroom.attempts import Attempt
from judge.classroom.files import Item, Listing, Unreadable
from judge.classroom.roster import plain
from judge.classroom.sites import (
    BLACKBOARD,
    BRIGHTSPACE,
    CANVAS,
    NO_SITE,
    RECEIPT,
    Label,
    blackboard_titles,
    labels_of,
    site_of,
)
from judge.classroom.uploads import PAPERWORK, read_uploads, upload_of
from judge.classroom.wording import listed
from judge.model.errors import CannotJudge
from judge.system.text import decode


class Known(NamedTuple):
    """What the roster and the ledger tell of the class. Names are made plain."""

    canvas_ids: Collection[str] = ()
    roster_names: Collection[str] = ()
    earlier_names: Collection[str] = ()
    given_sites: Mapping[str, str] = {}
    """What --site said of each name at the top of an earlier download."""


@dataclass
class Download:
    site: str
    was_site_given: bool
    clutter: Counter[str]
    """How many files were left out under each name."""
    attempts: list[Attempt] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def file_count(self) -> int:
        names = {file.name for attempt in self.attempts for file in attempt.files}
        return len(names) + self.clutter.total()


def read_download(listing: Listing, known: Known, site: str | None = None) -> Download:
    """Everything at the top level is somebody's, or is counted as clutter, so nobody vanishes."""
    items = _unwrapped(listing.items, listing.is_zip, known)
    tops = _tops(items)
    if site is None:
        site = next((known.given_sites[top] for top in tops if top in known.given_sites), None)
    chosen = site_of(tops, known.canvas_ids) if site is None else site
    download = Download(chosen, site is not None, listing.clutter.copy())
    labels = labels_of(chosen, tops, known.canvas_ids)
    if chosen and not labels:
        raise CannotJudge(f"no file is named as {chosen} names them; check the path and --site")
    if chosen == BLACKBOARD:
        labels = _without_the_title(labels, items, known, download.warnings)

    for top, is_folder in list(tops.items()):
        is_the_sites = chosen == BRIGHTSPACE and top == "index.html"
        if top not in labels and not is_folder and (is_the_sites or PAPERWORK.search(top)):
            download.clutter[top] += 1
            del tops[top]
    download.warnings += _doubts(download, tops, labels, known)
    whose = {
        top: (chosen, labels[top]) if top in labels else (NO_SITE, _plain_label(top, is_folder))
        for top, is_folder in tops.items()
    }
    alike = defaultdict[object, list[Item]](list)
    for item in (each for each in items if each.parts[0] in whose):
        own_site, label = whose[item.parts[0]]
        student = own_site, label.id, label.name.casefold()
        alike[student, label.is_marked_late, label.stamp].append(item)
    download.attempts = [_attempt(own, whose, download) for own in alike.values()]
    return download


def _attempt(
    items: Sequence[Item], whose: Mapping[str, tuple[str, Label]], download: Download
) -> Attempt:
    uploads = []
    for item in (each for each in items if not each.is_folder):
        _, label = whose[item.parts[0]]
        path = "/".join(filter(None, [label.file, *item.parts[1:]]))
        uploads.append(upload_of(item, path, label.order))
    site, last = max((whose[item.parts[0]] for item in items), key=lambda each: each[1].order)
    return Attempt(
        last.name,
        last.id,
        site,
        read_uploads(uploads, download.clutter),
        last.is_marked_late,
        last.stamp,
        last.at,
        last.reply_to,
        was_site_given=download.was_site_given,
    )


def _tops(items: Sequence[Item]) -> dict[str, bool]:
    return {item.parts[0]: item.is_folder or len(item.parts) > 1 for item in items}


def _unwrapped(items: Sequence[Item], is_zip: bool, known: Known) -> Sequence[Item]:
    """Zipping a folder, or unzipping a download, puts one more folder around everything."""
    tops = _tops(items)
    inner = [replace(item, parts=item.parts[1:]) for item in items if len(item.parts) > 1]
    if len(tops) != 1 or not inner or site_of(tops, known.canvas_ids):
        return items
    is_a_student = plain(*tops) in known.roster_names or plain(*tops) in known.earlier_names
    if not is_a_student and (is_zip or site_of(_tops(inner), known.canvas_ids)):
        return _unwrapped(inner, False, known)
    return items


def _plain_label(top: str, is_folder: bool) -> Label:
    if is_folder:
        return Label(top)
    stem = top.removesuffix(".txt").rpartition(".")[0] or top.rpartition(".")[0] or top
    slugs = (folder.name for folder in problem_folders())
    spellings = ("[-_ ]?".join(map(re.escape, slug.split("_"))) for slug in slugs)
    problems = "|".join(sorted(spellings, key=len, reverse=True))
    # One problem's name may begin another's, and the rest of that is no student's name.
    if not re.fullmatch(f"(?i){problems}", stem):
        stem = re.sub(rf"(?i)^(?:{problems})[-_ ]|[-_ ](?:{problems})$", "", stem) or stem
    return Label(stem, file=top)


def _without_the_title(
    labels: Mapping[str, Label], items: Sequence[Item], known: Known, warnings: list[str]
) -> dict[str, Label]:
    sure = set(known.roster_names)
    for item in items:
        if item.parts[0] in labels and labels[item.parts[0]].file == RECEIPT:
            with suppress(Unreadable):  # Its first line ends with the user name in brackets.
                first_line = decode(item.read(2**20)).partition("\n")[0]
                sure.update(map(plain, re.findall(r"\((\S+)\)\s*$", first_line)))

    def support(title: str) -> tuple[int, int]:
        names = {plain(label.name.removeprefix(title)) for label in labels.values()}
        return len(names & sure), len(names.intersection(known.earlier_names))

    titles = blackboard_titles(labels.values())
    title = max(titles, key=support)
    if len(titles) > 1 and not support(title)[0]:
        whole = next(iter(labels.values())).name
        warnings.append(
            f"It is not clear where the user name begins in {whole}. It was taken to be "
            f"{whole.removeprefix(title)}; give --roster to be sure."
        )
    return {
        top: each._replace(name=each.name.removeprefix(title) or top)
        for top, each in labels.items()
    }


def _doubts(
    download: Download, tops: Mapping[str, bool], labels: Mapping[str, Label], known: Known
) -> list[str]:
    """Where the choice of the site may have split a student, or joined several."""
    if download.site and (strays := [top for top in tops if top not in labels]):
        return [
            f"Each of these is not named as {download.site} names them, and was taken for a "
            f"student's own name: {listed(strays)}."
        ]
    if download.was_site_given:
        return []
    if download.site == NO_SITE and (fitting := labels_of(CANVAS, tops, ())):
        return [
            f"Names such as {next(iter(fitting))} have Canvas's form, but the download does not "
            "look like Canvas's. If it is, give --site canvas."
        ]
    ids = {each.id for each in labels.values()}
    is_unknown = ids.isdisjoint(known.canvas_ids)
    if download.site == CANVAS and len(labels) > 1 and len(ids) == 1 and is_unknown:
        return [
            f"All {len(labels)} files were taken for one student's. If each is another "
            "student's, give --site folder."
        ]
    return []
