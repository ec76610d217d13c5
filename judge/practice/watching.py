"""Waiting for saves and keys. Each starts a job, and cancels the one that is running."""

from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread

import watchfiles

from judge.report import screen
from judge.system.keyboard import keys_sent_to
from judge.system.process.cancelling import cancelled_by

_SETTLE_MS, _TICK_S = 25, 0.25
_POLL_MS = 500
"""Some shared and mounted folders send no events."""

Files = Callable[[], Iterable[Path]]


class Loop(ExitStack):
    """While no job runs, a terminal shows `status`, which may change as a clock does.

    Ctrl-C leaves its `with` block. A job's error is only shown, since a save may mend it.
    """

    def __init__(self, status: Callable[[], str], in_words: Callable[[Exception], str]) -> None:
        super().__init__()
        self._status, self._in_words = status, in_words
        self._events = SimpleQueue[Path | str]()
        self._line, self._cancel = screen.StatusLine(), Event()
        self._job: Thread | None = None
        self.enter_context(suppress(KeyboardInterrupt))
        self.enter_context(keys_sent_to(self._events.put))
        self.callback(self._stop_the_job)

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

    def wait(self, keys: Collection[str]) -> Path | str:
        """For a file to be saved, or for one of these keys."""
        while True:
            if not self._job or not self._job.is_alive():
                self._line.update(self._status())
            with suppress(Empty):
                event = self._events.get(timeout=_TICK_S)
                if isinstance(event, Path) or event in set(keys):
                    self._stop_the_job()
                    return event

    def start(self, job: Callable[..., None], *arguments: object) -> None:
        cancel = self._cancel = Event()

        def run() -> None:
            try:
                with cancelled_by(cancel):
                    job(*arguments)
            except Exception as error:
                screen.complain(self._in_words(error))

        self._job = Thread(target=run)
        self._job.start()

    def _stop_the_job(self) -> None:
        self._cancel.set()
        if self._job:
            self._job.join()
        self._line.close()

    def _send_saves(self, files: Files, known: dict[Path, tuple[int, ...]], stop: Event) -> None:
        folders = {path.parent for path in known} | {path.resolve().parent for path in known}
        for _ in watchfiles.watch(
            *folders,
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
                self._events.put(max(saved, key=stamps.__getitem__))


def _stamps(files: Iterable[Path]) -> dict[Path, tuple[int, ...]]:
    stamps: dict[Path, tuple[int, ...]] = {}
    for path in files:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps
