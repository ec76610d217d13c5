"""What grading keeps in its folder, so that it can resume, add late work, and say what changed."""

import json
import sqlite3
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.system.disk import save_text

FORMAT, BOOK_FORMAT = 1, 2
_BOOK = "class.json"

Record = dict[str, Any]
"""The JSON report of one file, with what jobs.py adds to it."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder, self._texts = folder, dict[str, str | None]()
        self.last_run = self._read("run.json") or {}
        self.book: dict[str, Any] = self._read(_BOOK) or {}
        """The ledger's facts, the last grades, and those that have been written to a gradebook."""
        for name, content in ("run.json", self.last_run), (_BOOK, self.book):
            if not content and (folder / name).exists():
                raise CannotJudge(
                    f"{folder / name} is damaged; restore it, or choose another --out"
                )

    def save_run(self, settings: dict[str, Any]) -> None:
        self._write("run.json", settings, indent=1)

    def replace_facts(self, facts: dict[str, Any]) -> None:
        self.book.pop("handins", None)  # They stood for the facts in format 1.
        self.update_book(facts=facts)

    def update_book(self, **parts: Any) -> None:
        self.book |= parts
        self._write(_BOOK, self.book)

    def get(self, key: str) -> Record | None:
        """None for one that is missing or damaged, which is then judged again."""
        stored = self._read(f"results/{key}.json")
        return stored.get("record") if stored else None

    def put(self, key: str, record: Record) -> None:
        self._write(f"results/{key}.json", {"record": record})

    def keep_texts(self, by_digest: Mapping[str, str]) -> None:
        for digest, text in by_digest.items():
            if self.text(digest) is None:
                self._write(f"sources/{digest}.json", {"text": text})
                self._texts[digest] = text

    def text(self, digest: str) -> str | None:
        if digest not in self._texts:
            self._texts[digest] = (self._read(f"sources/{digest}.json") or {}).get("text")
        return self._texts[digest]

    def source(self, name: str) -> Source | None:
        """One that format 1 of the ledger kept, with the files that it draws on."""
        kept = self._read(f"sources/{name}.json")
        if kept is None or "path" not in kept:
            return None
        return Source(Path(kept["path"]), kept["text"], tuple(map(tuple, kept["with"])))

    def _write(self, name: str, content: dict[str, Any], indent: int | None = None) -> None:
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        save_text(path, json.dumps({**content, "format": _format_of(name)}, indent=indent))

    def _read(self, name: str) -> dict[str, Any] | None:
        path = self.folder / name
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        if not isinstance(stored, dict) or not isinstance(stored.get("format"), int):
            return None
        if stored["format"] > _format_of(name):
            raise CannotJudge(f"{path} is from a later gridkata; upgrade, or choose another --out")
        return stored


def _format_of(name: str) -> int:
    return BOOK_FORMAT if name == _BOOK else FORMAT


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    """For one run at a time. SQLite's lock works on every system, and ends with its process."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        (folder / ".lock").touch()
    except OSError as error:
        raise CannotJudge(
            f"cannot write in {folder}: {error.strerror}; choose another --out"
        ) from None
    with closing(sqlite3.connect(folder / ".lock", timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CannotJudge(
                f"another run is grading into {folder}; wait for it, or choose another --out"
            ) from None
        yield Store(folder)
