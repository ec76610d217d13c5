"""Giving rows their verdicts, judging only what the store does not have."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from judge.classroom.choosing import ERROR
from judge.classroom.jobs import Job
from judge.classroom.pools import open_pool, run_all
from judge.classroom.rows import Row
from judge.classroom.store import Record, Store
from judge.model.errors import CannotJudge


class Marker:
    def __init__(self, blanks: Mapping[str, Job], digests: Mapping[str, str], store: Store) -> None:
        """Both are by problem. A blank job lacks only its source."""
        self._blanks, self._digests, self._store = blanks, digests, store
        console = Console(stderr=True)
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        self._progress = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self.judged = 0

    def mark(self, rows: Sequence[Row], jobs: int | None, scheduler: str | None) -> None:
        alike = defaultdict[tuple[str, str], list[Row]](list)  # A team's work is judged once.
        for row in rows:
            if row.answer.source:
                alike[row.problem, row.answer.source].append(row)
        self._task = self._progress.add_task("Grading", total=len(alike))
        with open_pool(jobs, scheduler) as (pool, width), self._progress:
            doubtful = []
            for sharing, job, outcome in run_all(pool, 2 * width, self._jobs(alike)):
                if width > 1 and isinstance(outcome, dict) and outcome["is_near_a_limit"]:
                    doubtful.append((sharing, job))
                else:
                    self._keep(sharing, outcome)
            self._progress.update(self._task, description="Confirming timeouts, one at a time")
            for sharing, _, outcome in run_all(pool, 1, doubtful):
                self._keep(sharing, outcome)

    def _jobs(self, alike: Mapping[tuple[str, str], list[Row]]) -> Iterator[tuple[list[Row], Job]]:
        for (slug, name), sharing in alike.items():
            if (source := self._store.source(name)) is None:
                self._give_up(sharing, "its copy in --out is gone; grade its folder again")
                continue
            job = replace(self._blanks[slug], source=source)
            for row in sharing:
                row.key = job.key(self._digests[slug])
            if record := self._store.get(sharing[0].key):
                self._settle(sharing, record)
            else:
                yield sharing, job

    def _keep(self, sharing: list[Row], outcome: Record | Exception) -> None:
        self.judged += 1
        if isinstance(outcome, Exception):  # Not stored, so the next run tries again.
            self._give_up(
                sharing, str(outcome) if isinstance(outcome, CannotJudge) else repr(outcome)
            )
        else:
            self._store.put(sharing[0].key, outcome)
            self._settle(sharing, outcome)

    def _give_up(self, sharing: list[Row], cause: str) -> None:
        for row in sharing:
            row.key = ""
        self._settle(
            sharing, {"verdict": ERROR, "message": f"The judge could not judge it: {cause}"}
        )

    def _settle(self, sharing: list[Row], record: Record) -> None:
        for row in sharing:
            row.verdict, row.message = record["verdict"], record["message"]
            row.judged_score, row.language = record.get("score"), record.get("language", "")
            row.mistake = (record.get("mistake") or {}).get("id", "")
        self._progress.advance(self._task)
