"""Every attempt that has been read into one output folder. It holds facts, and never a grade."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

from judge.classroom.attempts import Attempt, Kept
from judge.classroom.downloads import Download, Known
from judge.classroom.roster import Member, plain
from judge.classroom.sites import BLACKBOARD, CANVAS, NO_SITE
from judge.classroom.store import Store
from judge.classroom.uploads import File

_TIMES = "at", "in_worksheet", "seen", "received", "received_by", "handed_in_at", "own_deadline"


@dataclass
class Ledger:
    attempts: list[Attempt] = field(default_factory=list)
    clutter: dict[str, int] = field(default_factory=dict)
    members: list[Member] = field(default_factory=list)
    """From the last roster, so that a run without one grades the same people."""
    teams: dict[str, str] = field(default_factory=dict)
    roster_points: float | None = None

    def known(self) -> Known:
        read = [each for each in self.attempts if not each.kept]
        return Known(
            {each.id for each in read if each.site == CANVAS}
            | {each.id for each in self.members if not each.is_a_participant},
            {alias for member in self.members for alias in member.aliases},
            {plain(each.name) for each in self.attempts},
            {
                file.name.partition("/")[0]: each.site
                for each in read
                if each.was_site_given
                for file in each.files
            },
        )

    def record(self, download: Download, folder: Path, received: datetime | None) -> None:
        """An attempt that is here already keeps its place in the order, and its time."""
        run, now = 1 + max((each.run for each in self.attempts), default=0), datetime.now()
        place = str(folder.resolve())
        for attempt in download.attempts:
            attempt.run, attempt.folder, attempt.seen = run, place, now.astimezone()
        self._withdraw_misreadings(download.attempts)
        by_student = defaultdict[object, list[Attempt]](list)
        for attempt in self.attempts:
            by_student[attempt.student].append(attempt)
        present, seen_again = {each.identity for each in download.attempts}, set[Attempt]()
        for attempt in download.attempts:
            earlier = by_student[attempt.student]
            if same := list(_same_as(attempt, earlier)):
                seen_again.update(same)
                _go_on_from(same[-1], attempt)
                gone = (e for e in earlier if e.folder == place and e.identity not in present)
                if any(each.run > attempt.run for each in gone):  # It has been put back.
                    attempt.run = run
        self.attempts = [each for each in self.attempts if each not in seen_again]
        self.attempts += download.attempts
        self.clutter |= download.clutter
        if received:
            _give_the_time(download.attempts, run, place, received)

    def _withdraw_misreadings(self, attempts: Sequence[Attempt]) -> None:
        """A file has one owner, so --site or a roster corrects the way that it was read before."""
        owners = {(file.name, file.digest): each for each in attempts for file in each.files}
        misread = set[Attempt]()
        for old in (each for each in self.attempts if each.files):
            heirs = [owners.get((file.name, file.digest)) for file in old.files]
            if old.kept:
                heirs = [each for each in attempts if _was_kept_from(old, each)] or [None]
            if all(new and (new.student, new.site) != (old.student, old.site) for new in heirs):
                misread.add(old)
                for new in filter(None, heirs):
                    _go_on_from(old, new)
        self.attempts = [each for each in self.attempts if each not in misread]


def _was_kept_from(old: Attempt, new: Attempt) -> bool:
    """An earlier release did not keep a file's name in the download, only what it read in that."""
    name = re.escape(old.name)
    forms = {
        CANVAS: f"{name}_(LATE_)?{old.id}_",
        BLACKBOARD: f".*{name}_attempt_{old.at or datetime.max:%Y-%m-%d-%H-%M-%S}",
        NO_SITE: f"{name}/",
    }
    return (
        old.site in forms
        and new.holds(old.files)
        and any(re.match(forms[old.site], file.name) for file in new.files)
    )


def _same_as(attempt: Attempt, earlier: Sequence[Attempt]) -> Iterator[Attempt]:
    """The records that it stands for. An earlier release's have the code that was graded only."""
    yield from (each for each in earlier if not each.kept and each.identity == attempt.identity)
    kept = [
        each
        for each in earlier
        if each.kept
        and attempt.holds(each.files)
        and each.is_marked_late == attempt.is_marked_late
        and each.at == attempt.at
    ]
    yield from (each for each in kept if each.run == max(other.run for other in kept))


def _go_on_from(old: Attempt, new: Attempt) -> None:
    new.run, new.seen, new.kept_percent = old.run, old.seen, old.kept_percent
    new.received, new.received_by = old.received, old.received_by
    new.in_worksheet = old.in_worksheet
    if old.folder and Path(old.folder).exists():
        new.folder = old.folder


def _give_the_time(attempts: Sequence[Attempt], run: int, place: str, received: datetime) -> None:
    """It is the time of the new work. With none, it corrects this folder's last time.

    Of the other work it shows only that it came no later.
    """
    meant = {each for each in attempts if each.run == run}
    if not meant and (own := [each for each in attempts if each.folder == place]):
        last = max(own, key=lambda each: each.run).received
        meant = {each for each in own if each.received == last}
    for attempt in attempts:
        if attempt in meant:
            attempt.received, attempt.received_by = received, None
        else:
            attempt.received_by = received


def save_ledger(ledger: Ledger, store: Store) -> None:
    attempts = []
    for attempt in ledger.attempts:
        store.keep_texts({f.digest: f.text for f in attempt.files if f.text is not None})
        files = [_as_json(replace(file, text=None)) for file in attempt.files]
        kept = attempt.kept and asdict(attempt.kept)
        attempts.append(_as_json(attempt) | {"files": files, "kept": kept})
    members = [_as_json(each) | {"aliases": sorted(each.aliases)} for each in ledger.members]
    store.replace_facts(vars(ledger) | {"attempts": attempts, "members": members})


def load_ledger(facts: dict[str, Any], store: Store) -> Ledger:
    attempts = []
    for stored in facts["attempts"]:
        files = tuple(File(**each, text=store.text(each["digest"])) for each in stored["files"])
        kept = stored["kept"] and Kept(**stored["kept"])
        attempts.append(Attempt(**_from_json(stored, files=files, kept=kept)))
    members = [
        Member(**_from_json(each, aliases=frozenset(each["aliases"]))) for each in facts["members"]
    ]
    return Ledger(**_from_json(facts, attempts=attempts, members=members))


def _as_json(thing: object) -> dict[str, Any]:
    return {
        name: value.isoformat() if isinstance(value, datetime) else value
        for name, value in vars(thing).items()
        if value is not None
    }


def _from_json(stored: dict[str, Any], **converted: object) -> dict[str, Any]:
    times = {name: datetime.fromisoformat(stored[name]) for name in stored.keys() & _TIMES}
    return stored | times | converted
