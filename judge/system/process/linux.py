"""The Linux side: a CPU clock finer than psutil's, and limits that the kernel enforces."""

import os
import resource
import signal
import time
from contextlib import suppress
from pathlib import Path

from judge.model.program import Program
from judge.system.process.child import Child, Usage
from judge.system.process.confinement import confinement, within_our_own

_MAX_FILE_BYTES = 64 * 2**20
_UNTRUSTED_LIMITS = {"fsize": 8 * 2**20, "nproc": 128, "nofile": 256}
_TAG_NAME = "GRIDKATA_WORKER"


class LinuxChild(Child):
    def __init__(self, program: Program, folder: Path, memory_bytes: int) -> None:
        self._tag = os.urandom(8).hex()
        limits = {"fsize": _MAX_FILE_BYTES, "core": 0}
        if program.reserve_bytes is not None:
            limits["as"] = memory_bytes + program.reserve_bytes
        if confinement().is_for_untrusted_code:
            limits |= _UNTRUSTED_LIMITS
        super().__init__(program, folder, {_TAG_NAME: self._tag}, limits)
        if confinement().is_for_untrusted_code:  # It has set the limits itself.
            return
        # In time, since a program loads no submission until it is told to.
        for name, value in within_our_own(limits).items():
            with suppress(ProcessLookupError):
                which = getattr(resource, f"RLIMIT_{name.upper()}")
                resource.prlimit(self.process.pid, which, (value, value))

    def usage(self) -> Usage | None:
        try:
            return _usage_of_tree(self.process.pid)
        except OSError:
            return None

    def _program_id(self) -> int:
        """Under a wrapper it is the only child of the sandbox's first process."""
        pid = self.process.pid
        return _first_child(_first_child(pid)) if self.is_wrapped else pid

    def _kill_strays(self) -> None:
        """A daemon has left both the group and the tree, but still carries the tag."""
        tag = f"{_TAG_NAME}={self._tag}".encode()
        for entry in os.scandir("/proc"):
            if entry.name.isdigit():
                with suppress(OSError):
                    if tag in _read(f"{entry.path}/environ"):
                        os.kill(int(entry.name), signal.SIGKILL)


def _first_child(pid: int) -> int:
    return next(map(int, _read(f"/proc/{pid}/task/{pid}/children").split()), pid)


def _status_fields(folder: str) -> list[bytes]:
    """Those of proc_pid_stat(5), from the third on."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _usage_of_tree(pid: int) -> Usage:
    cpu_s = time.clock_gettime((~pid << 3) | 2)  # What clock_getcpuclockid(3) computes.
    fields = _status_fields(f"/proc/{pid}")
    cpu_s += (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")  # Reaped children.
    peak = _read(f"/proc/{pid}/status").partition(b"VmHWM:")[2].split()
    memory_bytes = int(peak[0]) * 1024 if peak else 0
    queued_s, threads = 0.0, 0
    for thread in os.scandir(f"/proc/{pid}/task"):
        threads += 1
        with suppress(OSError):
            queued_s = max(queued_s, int(_read(f"{thread.path}/schedstat").split()[1]) / 1e9)
        with suppress(OSError):
            for child in map(_usage_of_tree, map(int, _read(f"{thread.path}/children").split())):
                cpu_s += child.cpu_s
                memory_bytes += child.memory_bytes
                queued_s, threads = max(queued_s, child.queued_s), threads + child.threads
    return Usage(cpu_s, queued_s, memory_bytes, threads)


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:  # noqa: PTH123 - a Path costs more than the read
        return file.readall()
