"""Running a job on each save. A new save cancels the job in flight."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event, Thread

import watchfiles

from judge.process.cancelling import cancelled_by

_SETTLE_MS = 25
_POLL_MS = 500
"""Some shared and mounted folders send no events."""


def on_each_save(
    folders: Collection[Path],
    files: Callable[[], Iterable[Path]],
    first: Path,
    job: Callable[[Path], None],
) -> None:
    """Until interrupted. Folders are watched, since many editors save by replacing the file."""
    saves = _saves(folders, files, _stamps(files()))
    path = first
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
