"""A handle that closes however the judge dies, at which the system kills a worker.

On Linux it is a pipe, and on Windows a job object. On other systems it does nothing.
"""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack

# From Windows' winnt.h.
_EXTENDED_LIMITS, _KILL_ON_JOB_CLOSE = 9, 0x2000
_MAY_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001


class Lifeline:
    """The worker's first process must inherit `ends`."""

    def __init__(self) -> None:
        self._closing = ExitStack()
        self.ends: list[int] = []
        if sys.platform == "linux":
            watched, held = os.pipe()
            self.ends.append(watched)
            self._closing.callback(os.close, held)

    def tie_to(self, pid: int) -> None:
        """That process must lead a group of its own."""
        if sys.platform == "linux":
            import fcntl

            watched = self.ends[0]
            fcntl.fcntl(watched, fcntl.F_SETOWN, -pid)
            fcntl.fcntl(watched, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(watched, fcntl.F_SETFL, os.O_ASYNC)
            os.close(self.ends.pop())
        elif sys.platform == "win32":
            self._closing.callback(_put_in_a_job(pid))

    def close(self) -> None:
        while self.ends:
            os.close(self.ends.pop())
        self._closing.close()


def _put_in_a_job(pid: int) -> Callable[[], object]:
    """Returns a way to close the job. If Windows refuses a step, the process runs without one."""
    import ctypes

    class Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION. All but the flags stays 0."""

        _fields_ = (
            ("user_times", ctypes.c_int64 * 2),
            ("flags", ctypes.c_uint32),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", ctypes.c_uint32),
            ("affinity", ctypes.c_size_t),
            ("priorities", ctypes.c_uint32 * 2),
            ("io_counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    kernel = vars(ctypes)["WinDLL"]("kernel32")  # mypy knows WinDLL only on Windows.
    kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    limits = ctypes.pointer(Limits(flags=_KILL_ON_JOB_CLOSE))
    kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(Limits))
    process = ctypes.c_void_p(kernel.OpenProcess(_MAY_SET_QUOTA_AND_TERMINATE, False, pid))
    kernel.AssignProcessToJobObject(job, process)
    kernel.CloseHandle(process)
    return lambda: kernel.CloseHandle(job)
