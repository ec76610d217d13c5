"""Turning students into rows, judging only what the store does not have."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from judge.catalog.loading import is_shipped
from judge.classroom.choosing import ERROR, Ungraded, choose
from judge.classroom.jobs import Job, Record
from judge.classroom.pools import open_pool, run_all
from judge.classroom.rows import Row
from judge.classroom.store import Store
from judge.classroom.students import Student, labels
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.submission import Options


class Marker:
    def __init__(
        self,
        digests: Mapping[Problem, str],
        options: Options,
        hidden: tuple[Path, ...] | None,
        store: Store,
    ) -> None:
        self._problems, self._digests = list(digests), digests
        self._options, self._hidden, self._store = options, hidden, store
        self._rows: list[Row] = []
        console = Console(stderr=True)
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        self._progress = Progress(
            *columns, console=console, transient=True, disable=not console.is_terminal
        )
        self.judged = 0

    def mark(
        self, students: Sequence[Student], jobs: int | None, scheduler: str | None
    ) -> list[Row]:
        self._task = self._progress.add_task("Grading", total=len(students) * len(self._problems))
        with open_pool(jobs, scheduler) as (pool, width), self._progress:
            doubtful = []
            for row, job, outcome in run_all(pool, 2 * width, self._jobs(students)):
                if width > 1 and isinstance(outcome, dict) and outcome["is_near_a_limit"]:
                    doubtful.append((row, job))
                else:
                    self._keep(row, outcome)
            self._progress.update(self._task, description="Confirming timeouts, one at a time")
            for row, _, outcome in run_all(pool, 1, doubtful):
                self._keep(row, outcome)
        return self._rows

    def _jobs(self, students: Sequence[Student]) -> Iterator[tuple[Row, Job]]:
        for student, label in zip(students, labels(students), strict=True):
            for problem, chosen in zip(
                self._problems, choose(student.uploads, self._problems), strict=True
            ):
                row = Row(student, label, problem.slug)
                self._rows.append(row)
                if isinstance(chosen, Ungraded):
                    self._settle(row, {"verdict": chosen.status, "message": chosen.cause})
                    continue
                job = Job(
                    problem.slug if is_shipped(problem) else problem.folder,
                    chosen.source,
                    self._options,
                    self._hidden,
                )
                row.file, row.key = chosen.path, job.key(self._digests[problem])
                if record := self._store.get(row.key):
                    self._settle(row, record)
                else:
                    yield row, job

    def _keep(self, row: Row, outcome: Record | Exception) -> None:
        self.judged += 1
        if isinstance(outcome, Exception):  # Not stored, so the next run tries again.
            cause = str(outcome) if isinstance(outcome, CannotJudge) else repr(outcome)
            row.key = ""
            self._settle(
                row, {"verdict": ERROR, "message": f"The judge could not judge it: {cause}"}
            )
        else:
            self._store.put(row.key, outcome)
            self._settle(row, outcome)

    def _settle(self, row: Row, record: Record) -> None:
        row.verdict, row.message, row.score = (
            record["verdict"],
            record["message"],
            record.get("score"),
        )
        row.language, row.likeness = record.get("language", ""), record.get("likeness", "")
        row.mistake = (record.get("mistake") or {}).get("id", "")
        self._progress.advance(self._task)
