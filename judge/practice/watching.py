"""Waiting for saves and keys. Each starts a job, and cancels the one that is running."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread

import watchfiles

from judge.catalog import all_problems, find_problem
from judge.languages import language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.practice import workspace
from judge.practice.next_step import problem_meant
from judge.report import screen
from judge.system.keyboard import keys_sent_to
from judge.system.process.cancelling import cancelled_by
from judge.system.source import read_source

_SETTLE_MS, _TICK_S = 25, 0.25
_POLL_MS = 500
"""Some shared and mounted folders send no events."""

Job = Callable[[], None]
Files = Callable[[], Iterable[Path]]


class Watched:
    """One file, or one problem's files in solutions/, or all that are there."""

    def __init__(self, typed: str | None, file: Path | None) -> None:
        self._problems = {p.slug: p for p in ([find_problem(typed)] if typed else all_problems())}
        self._file = file
        if file:
            language_of(read_source(file).path)
        slug = problem_meant(typed).slug
        if not (files := self.files()):
            first = workspace.command("start", slug)
            raise CannotJudge(
                f"there is nothing to watch in {workspace.folder()}; begin with: {first}"
            )
        self.first = ([path for path in files if workspace.slug_of(path) == slug] or files)[-1]

    def files(self) -> list[Path]:
        ours = [path for path in workspace.attempts() if workspace.slug_of(path) in self._problems]
        return [self._file] if self._file else ours

    def problem_of(self, path: Path) -> Problem:
        return self._problems[next(iter(self._problems)) if self._file else workspace.slug_of(path)]


class Loop:
    """While no job runs, a terminal shows `status`, which may change as a clock does."""

    def __init__(self, status: Callable[[], str]) -> None:
        self._happenings, self._status = SimpleQueue[Path | str](), status
        self._line, self._cancel = screen.StatusLine(), Event()
        self._job: Thread | None = None

    @contextmanager
    def open(self) -> Iterator["Loop"]:
        with suppress(KeyboardInterrupt), keys_sent_to(self._happenings.put):
            try:
                yield self
            finally:
                self.stop_the_job()

    @contextmanager
    def watching(self, files: Files) -> Iterator[None]:
        """Folders are watched, since many editors save by replacing the file."""
        stop = Event()
        thread = Thread(target=self._send_saves, args=[files, _stamps(files()), stop])
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def wait(self, keys: Iterable[str]) -> Path | str:
        """For a file to be saved, or for one of these keys."""
        while True:
            if not self._job or not self._job.is_alive():
                self._line.update(self._status())
            with suppress(Empty):
                happening = self._happenings.get(timeout=_TICK_S)
                if isinstance(happening, Path) or happening in set(keys):
                    self.stop_the_job()
                    return happening

    def start(self, job: Job) -> None:
        cancel = self._cancel = Event()

        def run() -> None:
            with cancelled_by(cancel):
                job()

        self._job = Thread(target=run)
        self._job.start()

    def stop_the_job(self) -> None:
        self._cancel.set()
        if self._job:
            self._job.join()
        self._line.close()

    def _send_saves(self, files: Files, known: dict[Path, tuple[int, ...]], stop: Event) -> None:
        for _ in watchfiles.watch(
            *{each for path in known for each in (path.parent, path.resolve().parent)},
            watch_filter=None,
            recursive=False,
            step=_SETTLE_MS,
            debounce=_POLL_MS,
            rust_timeout=_POLL_MS,
            yield_on_timeout=True,
            stop_event=stop,
        ):
            stamps = _stamps(files())
            saved = [path for path, stamp in stamps.items() if stamp != known.get(path)]
            known = stamps
            if saved:
                self._happenings.put(max(saved, key=stamps.__getitem__))


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in files:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
