"""What grading keeps in its folder, so that it can resume and a regrade repeats."""

import json
from pathlib import Path
from typing import Any

from judge.classroom.jobs import Record
from judge.model.errors import CannotJudge
from judge.system.disk import save_text

FORMAT = 1


class Store:
    def __init__(self, folder: Path) -> None:
        self._run, self._results = folder / "run.json", folder / "results"
        self.last_run = self._read(self._run) or {}

    def save_run(self, settings: dict[str, Any]) -> None:
        self._results.mkdir(parents=True, exist_ok=True)
        save_text(self._run, json.dumps({"format": FORMAT, **settings}, indent=1))

    def get(self, key: str) -> Record | None:
        """None for one that is missing or damaged, which is then judged again."""
        stored = self._read(self._results / f"{key}.json")
        return stored.get("record") if stored else None

    def put(self, key: str, record: Record) -> None:
        save_text(self._results / f"{key}.json", json.dumps({"format": FORMAT, "record": record}))

    @staticmethod
    def _read(path: Path) -> dict[str, Any] | None:
        try:
            stored = json.loads(path.read_bytes())
        except (FileNotFoundError, ValueError):
            return None
        if not isinstance(stored, dict) or not isinstance(stored.get("format"), int):
            return None
        if stored["format"] > FORMAT:
            raise CannotJudge(f"{path} is from a later gridkata; upgrade, or choose another --out")
        return stored
