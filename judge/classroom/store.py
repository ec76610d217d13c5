"""What grading keeps in its folder, so that it can resume, add late work, and say what changed."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from judge.classroom.first_release import ledger_from_grades
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.system.disk import save_text

FORMAT = 1

Record = dict[str, Any]
"""The JSON report of one file, with what jobs.py adds to it."""


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.last_run = self._read("run.json") or {}
        self.ledger: dict[str, Any] = self._read("class.json") or {}
        """What was handed in, the last grades, and those that have been written to a gradebook."""
        for name, content in ("run.json", self.last_run), ("class.json", self.ledger):
            if not content and (folder / name).exists():
                raise CannotJudge(
                    f"{folder / name} is damaged; restore it, or choose another --out"
                )
        if self.last_run and "scoring" not in self.last_run and not self.ledger:
            self.ledger = ledger_from_grades(folder / "grades.csv")

    def save_run(self, settings: dict[str, Any]) -> None:
        self._write("run.json", settings, indent=1)

    def update_ledger(self, **parts: Any) -> None:
        self.ledger |= parts
        self._write("class.json", self.ledger)

    def get(self, key: str) -> Record | None:
        """None for one that is missing or damaged, which is then judged again."""
        stored = self._read(f"results/{key}.json")
        return stored.get("record") if stored else None

    def put(self, key: str, record: Record) -> None:
        self._write(f"results/{key}.json", {"record": record})

    def keep_source(self, source: Source) -> str:
        kept = {"path": source.path.as_posix(), "text": source.text, "with": source.companions}
        name = hashlib.sha256(json.dumps(kept).encode()).hexdigest()[:32]
        if self.source(name) is None:
            self._write(f"sources/{name}.json", kept)
        return name

    def source(self, name: str) -> Source | None:
        kept = self._read(f"sources/{name}.json")
        if kept is None:
            return None
        return Source(Path(kept["path"]), kept["text"], tuple(map(tuple, kept["with"])))

    def _write(self, name: str, content: dict[str, Any], indent: int | None = None) -> None:
        (path := self._folder / name).parent.mkdir(parents=True, exist_ok=True)
        save_text(path, json.dumps({**content, "format": FORMAT}, indent=indent))

    def _read(self, name: str) -> dict[str, Any] | None:
        path = self._folder / name
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        if not isinstance(stored, dict) or not isinstance(stored.get("format"), int):
            return None
        if stored["format"] > FORMAT:
            raise CannotJudge(f"{path} is from a later gridkata; upgrade, or choose another --out")
        return stored


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """For one run at a time. SQLite's lock works on every system, and ends with its process."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / ".lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CannotJudge(
                f"another run is grading into {folder}; wait for it, or choose another --out"
            ) from None
        yield Store(folder)
