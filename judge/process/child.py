"""What the judge can do with a running program on every operating system."""

import os
import signal
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.model.program import Program

# Windows reports a crash as an exit status.
_WINDOWS_CRASHES = {0xC0000005: "segmentation fault", 0xC00000FD: "stack overflow"}


@dataclass(frozen=True)
class Usage:
    """Totals since the start, for a program and whatever it has started."""

    cpu_s: float = 0.0
    queued_s: float = 0.0
    """Time spent ready to run while the cores were busy with other work."""
    memory_bytes: int = 0


class Child(ABC):
    """A process in a session of its own, with three unbuffered pipes."""

    def __init__(
        self,
        program: Program,
        folder: Path,
        extra_environment: Mapping[str, str],
        inherited: Sequence[int] = (),
    ) -> None:
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(folder))
        self.process = subprocess.Popen(
            program.command,
            cwd=folder,
            env={**program.environment, **temporary, **extra_environment},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            pass_fds=inherited,
            start_new_session=True,
        )
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.stderr = self.process.stderr

    @abstractmethod
    def usage(self) -> Usage | None:
        """None if the process is gone."""

    @abstractmethod
    def _kill_strays(self) -> None:
        """End what the program started outside its process group."""

    def ending(self, wait_s: float = 0.0) -> str | None:
        """How the process ended, such as "exit status 3", or None while it runs."""
        try:
            status = self.process.wait(wait_s)
        except subprocess.TimeoutExpired:
            return None
        if status == -signal.SIGSEGV:
            return "segmentation fault"
        if status < 0:
            return f"signal {-status} ({signal.strsignal(-status)})"
        return _WINDOWS_CRASHES.get(status, f"exit status {status}")

    def abort(self) -> None:
        """Give the program a moment to say where it is, on systems where it can be asked."""
        if os.name == "posix":
            self.process.send_signal(signal.SIGABRT)
            self.ending(wait_s=0.2)

    def end(self) -> None:
        """Kill the program and all that it started."""
        if os.name == "posix":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self._kill_strays()
        self.process.kill()
        self.process.wait()
