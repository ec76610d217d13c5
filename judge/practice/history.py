"""The learner's history: a log of events in SQLite.

An event that the database cannot take, because it is locked, damaged, read-only or of a later
release, waits in a file of its own. A later run moves it in, and until then it is read from there.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from judge.system.disk import save_text

SCHEMA_VERSION = 1
_SCHEMA = """CREATE TABLE events (
    id TEXT PRIMARY KEY, at REAL NOT NULL, problem TEXT NOT NULL, kind TEXT NOT NULL,
    details TEXT NOT NULL
)"""
_LOCK_WAIT_S = 0.25
_AMOUNTS = "score", "cpu_s", "timer_s", "step"
_TEXTS = "verdict", "digest", "mistake", "path", "seed"

ATTEMPT, START, DEBUG, INTERVIEW = "attempt", "start", "debug", "interview"
HINT, HINT_ON_CODE, ANSWER_SEEN = "hint", "clue", "answer seen"


@dataclass(frozen=True)
class Event:
    problem: str
    kind: str
    details: Mapping[str, Any]
    at: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: os.urandom(12).hex())

    @property
    def is_sound(self) -> bool:
        """Damage that SQLite does not notice must not become a crash after a verdict."""
        return (
            isinstance(self.details, dict)
            and all(_is_an_amount(value) for value in [self.at, *self._given(_AMOUNTS)])
            and all(type(value) is int for value in self._given(["step", "score"]))
            and all(type(value) is str for value in [self.problem, self.id, *self._given(_TEXTS)])
        )

    def _given(self, names: Iterable[str]) -> list[Any]:
        return [value for value in map(self.details.get, names) if value is not None]


class History:
    def __init__(self) -> None:
        self._folder = _data_folder()
        self.path = self._folder / "history.sqlite3"
        self.trouble: str | None = None
        """What the user should be told, if it could not be read or written. Nothing is raised."""
        self._lock_wait_s = _LOCK_WAIT_S

    def record(self, event: Event) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            waiting = self._waiting()
            with self._transaction(writing=True) as database:
                for each in *waiting.values(), event:
                    row = each.id, each.at, each.problem, each.kind, json.dumps(each.details)
                    database.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?, ?)", row)
        except (OSError, sqlite3.Error) as error:
            self._keep_waiting(event, error)
            return
        for path in waiting:
            with suppress(OSError):
                path.unlink()

    def events(self, slug: str | None = None) -> list[Event]:
        """Oldest first. With a slug, the database is asked only for that problem's."""
        # Those that wait come first, so that none is missed while another run moves it.
        events = {event.id: event for event in self._waiting().values()}
        try:
            if self.path.exists():
                with self._transaction(writing=False) as database:
                    rows = "SELECT problem, kind, details, at, id FROM events"
                    query = (f"{rows} WHERE problem = ?", [slug]) if slug else (rows, [])
                    for problem, kind, details, at, key in database.execute(*query):
                        events[key] = Event(problem, kind, _read(details), at, key)
        except _Empty:
            pass
        except (OSError, sqlite3.Error) as error:
            self.trouble = self.trouble or f"cannot read {self.path}: {error}; {_cure(error)}"
        sound = [event for event in events.values() if event.is_sound]
        if len(sound) < len(events):
            self.trouble = f"{self.path} has damaged entries, which were passed over"
        return sorted(sound, key=lambda event: event.at)

    @contextmanager
    def _transaction(self, writing: bool) -> Iterator[sqlite3.Connection]:
        # After a wait in vain it does not wait again, so a locked store delays a verdict once.
        lock_wait_s, self._lock_wait_s = self._lock_wait_s, 0.0
        with closing(
            sqlite3.connect(self.path, timeout=lock_wait_s, isolation_level=None)
        ) as database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            (version,) = database.execute("PRAGMA user_version").fetchone()
            self._lock_wait_s = _LOCK_WAIT_S
            if version > SCHEMA_VERSION:
                raise _TooNew("a later release wrote it")
            if version == 0:
                if not writing:
                    raise _Empty
                database.execute(_SCHEMA)
                database.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
            yield database
            database.execute("COMMIT")

    def _waiting(self) -> dict[Path, Event]:
        found = {}
        with suppress(OSError):
            for path in self._folder.glob("waiting/*.json"):
                with suppress(OSError, ValueError, TypeError, KeyError):
                    stored = json.loads(path.read_bytes())
                    if stored["format"] == SCHEMA_VERSION:
                        found[path] = Event(**stored["event"])
        return {path: event for path, event in found.items() if event.is_sound}

    def _keep_waiting(self, event: Event, cause: Exception) -> None:
        path = self._folder / "waiting" / f"{event.id}.json"
        try:
            path.parent.mkdir(exist_ok=True)
            save_text(path, json.dumps({"format": SCHEMA_VERSION, "event": asdict(event)}))
        except OSError as error:
            self.trouble = (
                f"this run is not in your history: {self._folder}: {error.strerror}; "
                "set GRIDKATA_DATA to a folder that you may write in"
            )
            return
        if not _is_busy(cause):
            self.trouble = (
                f"cannot write {self.path}: {cause}; this run is kept beside it; {_cure(cause)}"
            )


class _Empty(Exception):
    pass


class _TooNew(sqlite3.DatabaseError):
    pass


def _is_an_amount(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < 2**34


def _read(details: Any) -> Any:
    try:
        return json.loads(details)
    except (ValueError, TypeError):
        return None


def _is_busy(error: Exception) -> bool:
    return "locked" in str(error)


def _cure(error: Exception) -> str:
    if isinstance(error, _TooNew):
        return "upgrade gridkata"
    return "try again" if _is_busy(error) else "repair it, or move it away to begin a new history"


def _data_folder() -> Path:
    if chosen := os.environ.get("GRIDKATA_DATA"):
        return Path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("gridkata")
