"""What `kata grade` was told, beyond the terms of the assignment."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Request:
    source: Path
    out: Path
    sandboxed: bool = True
    site: str | None = None
    roster: Path | None = None
    column: str | None = None
    encoding: str | None = None
    groups: Path | None = None
    forgets: bool = False
    overwrites: bool = False
    received: datetime | None = None
    junit: Path | None = None
    assignment: Path | None = None
    jobs: int | None = None
    scheduler: str | None = None

    @property
    def files(self) -> list[Path]:
        named = self.source, self.out, self.roster, self.groups, self.assignment, self.junit
        return [path.absolute() for path in named if path]
