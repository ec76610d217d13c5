"""Temporary folders. One is locked while in use, so a later run can sweep what a kill left."""

import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

_PREFIX = "gridkata-run-"
_OURS = re.compile(rf"{_PREFIX}\w{{8}}")
_STALE_WITHOUT_LOCKS_S = 24 * 3600


@contextmanager
def temporary_folder() -> Iterator[Path]:
    while True:
        with ExitStack() as stack:
            made = tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True)
            folder = Path(stack.enter_context(made))
            # Another run may sweep it in the moment before it is locked.
            if _lock(folder, stack) is not False and folder.is_dir():
                yield folder
                return


@cache
def sweep() -> None:
    """Once in a process is enough."""
    with suppress(OSError):
        for name in filter(_OURS.fullmatch, os.listdir(tempfile.gettempdir())):  # noqa: PTH208
            with ExitStack() as stack, suppress(OSError):
                is_free = _lock(folder := Path(tempfile.gettempdir(), name), stack)
                if is_free is None:
                    is_free = time.time() - folder.stat().st_mtime > _STALE_WITHOUT_LOCKS_S
                if is_free:
                    shutil.rmtree(folder, ignore_errors=True)


def _lock(folder: Path, until: ExitStack) -> bool | None:
    """False if it is taken or gone, and None on a system that cannot lock a folder."""
    if sys.platform != "win32":
        import fcntl

        try:
            descriptor = os.open(folder, os.O_RDONLY)
            until.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, FileNotFoundError):
            return False
        except OSError:
            return None
        return True
    return None
