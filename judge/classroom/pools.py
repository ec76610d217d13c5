"""Running jobs on this machine's cores or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

from judge.classroom.jobs import Job, run_job
from judge.classroom.store import Record
from judge.model.errors import CannotJudge
from judge.system.process.folders import sweep

Tag = TypeVar("Tag")
Outcome = TypeVar("Outcome")
_CONNECT_S = 8


class _LocalPool(Executor):
    """When one process dies, Python fails every job in the pool. This one then starts anew."""

    def __init__(self, width: int) -> None:
        self._width, self._processes = width, _start_processes(width)

    def submit(self, work: Callable[..., Outcome], /, *args: Any, **more: Any) -> Future[Outcome]:
        try:
            return self._processes.submit(work, *args, **more)
        except BrokenExecutor:
            self.shutdown()
            self._processes = _start_processes(self._width)
            return self._processes.submit(work, *args, **more)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._processes.shutdown(wait, cancel_futures=cancel_futures)


def _start_processes(width: int) -> ProcessPoolExecutor:
    # A spawned Python starts by importing from the current folder, which may hold students' files.
    method = "fork" if sys.platform == "linux" else "spawn"
    processes = ProcessPoolExecutor(width, multiprocessing.get_context(method), _follow_the_parent)
    processes.submit(int).result()  # Forks now, while this is the only thread.
    return processes


@contextmanager
def open_pool(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many jobs it runs at once."""
    if scheduler:
        with _cluster(scheduler) as (executor, width):
            yield executor, jobs or width
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    width = jobs or cores or 1
    if sys.platform == "win32":
        width = min(width, 61)  # A process pool takes no more there.
    pool = _LocalPool(width)
    try:
        yield pool, width
    except BaseException:
        # Ctrl-C must not wait for a slow file. What each had started ends with it.
        for helper in multiprocessing.active_children():
            helper.kill()
        raise
    finally:
        pool.shutdown()
        sweep()


def run_all(
    executor: Executor, at_once: int, jobs: Iterable[tuple[Tag, Job]]
) -> Iterator[tuple[Tag, Job, Record | Exception]]:
    """Jobs are taken only as they can be run, so memory stays flat."""
    waiting, running = iter(jobs), dict[Future[Record], tuple[Tag, Job]]()
    while True:
        for tag, job in islice(waiting, at_once - len(running)):
            running[executor.submit(run_job, job)] = tag, job
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            try:
                outcome: Record | Exception = future.result()
            except Exception as error:
                outcome = error
            yield *running.pop(future), outcome


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise CannotJudge(
            "--scheduler needs Dask; install gridkata with its extra: pip install '.[dask]'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_S)
    except (OSError, ValueError) as error:
        raise CannotJudge(f"no Dask scheduler answers at {address}; check the address") from error
    with client:
        threads = sum(client.nthreads().values())
        if not threads:
            raise CannotJudge(
                f"the cluster at {address} has no worker; start one with: dask worker {address}"
            )
        yield client.get_executor(pure=False), threads


def _follow_the_parent() -> None:
    """The parent deals with Ctrl-C. If it is killed, this process must not outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A broken pool ends its other processes so.
    parent = multiprocessing.parent_process()
    assert parent

    def end_after_it() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_after_it, daemon=True).start()
