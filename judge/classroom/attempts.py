"""The unit of the ledger: the files that one student handed in at one time."""

from dataclasses import dataclass
from datetime import datetime

from judge.classroom.uploads import File


@dataclass(frozen=True)
class EarlierAnswer:
    """What an earlier release made of one problem. It did not record the other files."""

    problem: str
    file: str = ""
    source: str = ""
    """The name of its code in sources/."""
    verdict: str = ""
    message: str = ""
    score: int | None = None
    caution: str = ""


@dataclass(eq=False)
class Attempt:
    """Its student may be a team, which only a roster can tell."""

    name: str
    id: str
    site: str
    files: tuple[File, ...] = ()
    is_marked_late: bool = False
    stamp: str = ""
    at: datetime | None = None
    """By the site. Like `received`, it has no zone unless it was written with one."""
    reply_to: str = ""

    run: int = 0
    """The number of the run that brought it."""
    folder: str = ""
    """The folder or zip that it came in."""
    was_site_given: bool = False
    in_worksheet: datetime | None = None
    """Its time by Moodle's grading worksheet."""
    seen: datetime | None = None
    """When it was first read."""
    received: datetime | None = None
    """By --received."""
    received_by: datetime | None = None
    """A --received that was meant for other work in a download that held this too."""

    kept: EarlierAnswer | None = None
    kept_percent: float | None = None
    """The late penalty that an earlier release gave it without recording a time."""

    @property
    def student(self) -> tuple[str, str]:
        return self.id, self.name.casefold()

    @property
    def identity(self) -> object:
        return self.student, self.site, self.is_marked_late, self.stamp, frozenset(self.files)

    @property
    def order(self) -> int:
        return max((file.order for file in self.files), default=0)

    def holds(self, files: tuple[File, ...]) -> bool:
        """Whether it has this code, under any names."""
        wanted = {file.digest for file in files}
        return bool(wanted) and "" not in wanted and wanted <= {file.digest for file in self.files}
