"""Every attempt that has been read into one output folder. It holds facts, and never a grade."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath

from judge.classroom.attempts import Attempt
from judge.classroom.downloads import Download, Known
from judge.classroom.roster import Member, Roster, plain
from judge.classroom.sites import BLACKBOARD, CANVAS, NO_SITE


@dataclass
class Ledger:
    attempts: list[Attempt] = field(default_factory=list)
    clutter: dict[str, int] = field(default_factory=dict)
    members: list[Member] = field(default_factory=list)
    """From the last roster, so that a run without one grades the same people."""
    teams: dict[str, str] = field(default_factory=dict)
    roster_points: float | None = None
    earlier_sources: list[str] = field(default_factory=list)
    """The digest and name of each file that an earlier release graded, whoever's it was."""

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

    def enrol(self, roster: Roster) -> None:
        """Its people replace the last roster's, and keep what only that one said of them."""
        earlier = defaultdict[str, list[Member]](list)
        for member in self.members:
            for key in _keys_of(member):
                earlier[key].append(member)
        uses = Counter(key for member in roster.members for key in _keys_of(member))
        for member in roster.members:
            own = (key for key in _keys_of(member) if uses[key] == 1 and len(earlier[key]) == 1)
            if len(same := {earlier[key][0] for key in own}) == 1:
                old = same.pop()
                member.aliases |= old.aliases.difference(uses)
                if not member.is_a_participant:
                    member.group = member.group or old.group
                    member.own_deadline = member.own_deadline or old.own_deadline
        self.members, self.roster_points = roster.members, roster.points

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
            same = _same_as(attempt, earlier)
            # One that is put back in its folder, in place of a later one, is new again.
            gone = (e.run for e in earlier if e.folder == place and e.identity not in present)
            if same and same[0].run >= max(gone, default=0):
                seen_again.update(same)
                _inherit_the_times(same[0], attempt)
            elif self._was_replaced_before(attempt, earlier):
                attempt.run = 0
        self.attempts = [each for each in self.attempts if each not in seen_again]
        self.attempts += download.attempts
        self.clutter |= download.clutter
        if received:
            _give_the_time(download.attempts, run, place, received)

    def gone_from(self, folder: Path, download: Download) -> list[Attempt]:
        """The attempts that came in this folder under a name which it no longer has."""
        place, present = str(folder.resolve()), {each.student for each in download.attempts}
        return [e for e in self.attempts if e.folder == place and e.student not in present]

    def _was_replaced_before(self, attempt: Attempt, earlier: Sequence[Attempt]) -> bool:
        """Whether an earlier release saw its code, and then a later answer of that student's."""
        later = [each for each in earlier if each.kept and each.run > 1]
        current = {file.digest for each in earlier for file in each.files}
        return bool(later) and any(
            file.digest not in current
            and f"{file.digest}/{PurePosixPath(file.original_path).name}" in self.earlier_sources
            for file in attempt.files
        )

    def _withdraw_misreadings(self, attempts: Sequence[Attempt]) -> None:
        """A file has one owner, so --site or a roster corrects the way that it was read before."""
        owners = {(file.name, file.digest): each for each in attempts for file in each.files}
        misread = set[Attempt]()
        for old in (each for each in self.attempts if each.files):
            successors = [owners.get((file.name, file.digest)) for file in old.files]
            if old.kept:
                successors = [each for each in attempts if _was_kept_from(old, each)] or [None]
            if all(
                new and (new.student, new.site) != (old.student, old.site) for new in successors
            ):
                misread.add(old)
                for new in filter(None, successors):
                    _inherit_the_times(old, new)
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


def _same_as(attempt: Attempt, earlier: Sequence[Attempt]) -> list[Attempt]:
    """The last records that it stands for. An earlier release's have only the graded code."""
    same = [each for each in earlier if not each.kept and each.identity == attempt.identity]
    if not same:
        with_its_code = (each for each in earlier if each.kept and attempt.holds(each.files))
        timing = attempt.is_marked_late, attempt.at
        same = [each for each in with_its_code if (each.is_marked_late, each.at) == timing]
    return [each for each in same if each.run == max(other.run for other in same)]


def _keys_of(member: Member) -> set[str]:
    return {*member.aliases, f"#{member.id}"} - {"#"}


def _inherit_the_times(old: Attempt, new: Attempt) -> None:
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
