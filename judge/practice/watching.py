"""Running a job on each save. A new save cancels the job in flight."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import watchfiles

from judge.catalog import all_problems, find_problem
from judge.languages import language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice import workspace
from judge.practice.overview import problem_meant
from judge.system.process.cancelling import cancelled_by
from judge.system.source import read_source

_SETTLE_MS = 25
_POLL_MS = 500
"""Some shared and mounted folders send no events."""


class Watched:
    """One file, or one problem's files in solutions/, or all that are there."""

    def __init__(self, typed: str | None, file: Path | None) -> None:
        self._problems = {p.slug: p for p in ([find_problem(typed)] if typed else all_problems())}
        self._file = file
        if file:
            language_of(read_source(file).path)
        if not (files := self.files()):
            first = workspace.command("start", next(iter(self._problems)))
            raise CannotJudge(
                f"there is nothing to watch in {workspace.folder()}; begin with: {first}"
            )
        slug = problem_meant(typed).slug
        self.first = ([path for path in files if workspace.slug_of(path) == slug] or files)[-1]

    def files(self) -> list[Path]:
        ours = [path for path in workspace.attempts() if workspace.slug_of(path) in self._problems]
        return [self._file] if self._file else ours

    def problem_of(self, path: Path) -> Problem:
        return self._problems[next(iter(self._problems)) if self._file else workspace.slug_of(path)]


def on_each_save(watched: Watched, job: Callable[[Path], None]) -> None:
    """Until interrupted. Folders are watched, since many editors save by replacing the file."""
    folders = {each for path in watched.files() for each in (path.parent, path.resolve().parent)}
    saves = _saves(folders, watched.files, _stamps(watched.files()))
    path = watched.first
    while True:
        with _in_the_background(job, path):
            path = next(saves)


def _saves(
    folders: Collection[Path],
    files: Callable[[], Iterable[Path]],
    known: dict[Path, tuple[int, ...]],
) -> Iterator[Path]:
    for _ in watchfiles.watch(
        *folders,
        watch_filter=None,
        recursive=False,
        step=_SETTLE_MS,
        debounce=_POLL_MS,
        rust_timeout=_POLL_MS,
        yield_on_timeout=True,
    ):
        stamps = _stamps(files())
        saved = [path for path, stamp in stamps.items() if stamp != known.get(path)]
        known = stamps
        if saved:
            yield max(saved, key=stamps.__getitem__)


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in files:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


@contextmanager
def _in_the_background(job: Callable[[Path], None], path: Path) -> Iterator[None]:
    cancel = Event()

    def run() -> None:
        with cancelled_by(cancel):
            job(path)

    thread = Thread(target=run)
    thread.start()
    try:
        yield
    finally:
        cancel.set()
        thread.join()
