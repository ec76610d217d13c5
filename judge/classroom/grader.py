"""Giving rows their verdicts, judging only what the store does not have."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import replace

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from judge.classroom.choosing import ERROR
from judge.classroom.jobs import Job, without_its_name
from judge.classroom.pools import open_pool, run_all
from judge.classroom.rows import Row
from judge.classroom.store import Record, Store
from judge.model.errors import CannotJudge
from judge.model.program import Source

_KeyAndRows = tuple[str, list[Row]]
"""A job's key, and the rows that have its code."""


class Grader:
    def __init__(self, blanks: Mapping[str, Job], digests: Mapping[str, str], store: Store) -> None:
        """Both are by problem. A blank job lacks only its source."""
        self._blanks, self._digests, self._store = blanks, digests, store
        console = Console(stderr=True)
        self._progress = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=console,
            transient=True,
            disable=not console.is_terminal,
            auto_refresh=False,  # That takes a thread, and a pool may have to fork again.
        )
        self.judged = 0

    def judge_rows(self, rows: Sequence[Row], jobs: int | None, scheduler: str | None) -> None:
        alike = defaultdict[tuple[str, Source], list[Row]](list)
        for row in rows:
            if row.answer.source:
                alike[row.problem, without_its_name(row.answer.source)].append(row)
        self._task = self._progress.add_task("Grading", total=len(alike))
        with open_pool(jobs, scheduler) as (pool, width), self._progress:
            doubtful = []
            for key_and_rows, job, outcome in run_all(pool, 2 * width, self._jobs(alike)):
                was_crowded = width > 1 and isinstance(outcome, dict) and outcome["is_near_a_limit"]
                if was_crowded or isinstance(outcome, BrokenExecutor):
                    doubtful.append((key_and_rows, job))
                else:
                    self._keep(key_and_rows, outcome)
            description = "Judging some again, one at a time"
            self._progress.update(self._task, description=description, refresh=True)
            for key_and_rows, _, outcome in run_all(pool, 1, doubtful):
                self._keep(key_and_rows, outcome)

    def _jobs(
        self, alike: Mapping[tuple[str, Source], list[Row]]
    ) -> Iterator[tuple[_KeyAndRows, Job]]:
        for (slug, source), rows in alike.items():
            job = replace(self._blanks[slug], source=source)
            key = job.key(self._digests[slug])
            if record := self._store.get(key):
                self._settle(rows, record)
            else:
                yield (key, rows), job

    def _keep(self, key_and_rows: _KeyAndRows, outcome: Record | Exception) -> None:
        key, rows = key_and_rows
        self.judged += 1
        if isinstance(outcome, Exception):  # Not stored, so the next run tries again.
            message = f"The judge could not judge it: {_cause(outcome)}"
            outcome = {"verdict": ERROR, "message": message}
        else:
            self._store.put(key, outcome)
        self._settle(rows, outcome)
        self._progress.refresh()

    def _settle(self, rows: list[Row], record: Record) -> None:
        for row in rows:
            row.record = record
        self._progress.advance(self._task)


def _cause(error: Exception) -> str:
    if isinstance(error, BrokenExecutor):
        return "the process that judged it died, even with no other file being judged"
    return str(error) if isinstance(error, CannotJudge) else repr(error)
