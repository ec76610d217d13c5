"""Running jobs on this machine's cores or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from judge.classroom.jobs import Job, run_job
from judge.classroom.store import Record
from judge.model.errors import CannotJudge
from judge.system.process.folders import sweep

Tag = TypeVar("Tag")
_CONNECT_S = 8


@contextmanager
def open_pool(jobs: int | None, scheduler: str | None) -> Iterator[tuple[Executor, int]]:
    """An executor, and how many jobs it runs at once."""
    if scheduler:
        with _cluster(scheduler) as (executor, width):
            yield executor, jobs or width
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    width = jobs or cores or 1
    # A spawned Python starts by importing from the current folder, which may hold students' files.
    method = "fork" if sys.platform == "linux" else "spawn"
    pool = ProcessPoolExecutor(width, multiprocessing.get_context(method), _follow_the_parent)
    try:
        pool.submit(int).result()  # Forks now, while this is the only thread.
        yield pool, width
    except BaseException:
        # Ctrl-C must not wait for a slow file. What each had started ends with it.
        for helper in multiprocessing.active_children():
            helper.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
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
    parent = multiprocessing.parent_process()
    assert parent

    def end_after_it() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=end_after_it, daemon=True).start()
