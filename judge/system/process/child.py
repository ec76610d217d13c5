"""What the judge can do with a running program on every operating system."""

import os
import signal
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from judge.model.program import Program
from judge.system.process.confinement import Launch, confinement
from judge.system.process.lifeline import Lifeline

# Windows reports a crash as an exit status.
_WINDOWS_CRASHES = {0xC0000005: "segmentation fault", 0xC00000FD: "stack overflow"}


class Usage(NamedTuple):
    """Totals since the start, for a program and whatever it has started."""

    cpu_s: float = 0.0
    queued_s: float = 0.0
    """Time spent ready to run while the cores were busy with other work."""
    memory_bytes: int = 0
    threads: int = 0


class Child(ABC):
    """A process in a session of its own, with three unbuffered pipes."""

    def __init__(
        self,
        program: Program,
        folder: Path,
        extra_variables: Mapping[str, str],
        limits: Mapping[str, int],
    ) -> None:
        variables = {**program.variables, **extra_variables}
        launch = Launch(
            program.command,
            None,
            variables,
            program.ignored,
            program.reads,
            limits=limits,
            built_by=program.built_by,
        )
        self.is_wrapped = confinement().wraps
        self._lifeline = Lifeline()
        try:
            self.process: subprocess.Popen[bytes] = subprocess.Popen(
                **confinement().popen_arguments(launch, folder),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                pass_fds=self._lifeline.ends,
                start_new_session=True,
                preexec_fn=program.on_start,
            )
        except BaseException:
            self._lifeline.close()
            raise
        self._lifeline.tie_to(self.process.pid)
        assert self.process.stdin and self.process.stdout and self.process.stderr
        self.stdin, self.stdout = self.process.stdin, self.process.stdout
        self.stderr = self.process.stderr

    @abstractmethod
    def usage(self) -> Usage | None:
        """None if the process is gone."""

    @abstractmethod
    def _kill_strays(self) -> None:
        """End what the program started outside its process group."""

    def _program_id(self) -> int:
        return self.process.pid

    def ending(self, wait_s: float = 0.0) -> str | None:
        """How the process ended, such as "exit status 3", or None while it runs."""
        try:
            status = self.process.wait(wait_s)
        except subprocess.TimeoutExpired:
            return None
        if self.is_wrapped and 128 < status < 128 + signal.NSIG:  # How a wrapper reports a signal.
            status = 128 - status
        if status == -signal.SIGSEGV:
            return "segmentation fault"
        if status < 0:
            return f"signal {-status} ({signal.strsignal(-status)})"
        return _WINDOWS_CRASHES.get(status, f"exit status {status}")

    def abort(self) -> None:
        """Give the program a moment to say where it is, on systems where it can be asked."""
        if os.name == "posix":
            with suppress(OSError):
                if self.ending() is None:
                    os.kill(self._program_id(), signal.SIGABRT)
            self.ending(wait_s=0.2)

    def discard(self) -> None:
        """End one whose pipes nobody has taken over."""
        self.end()
        for pipe in self.stdin, self.stdout, self.stderr:
            pipe.close()

    def end(self) -> None:
        """Kill the program and all that it started."""
        if os.name == "posix":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self._kill_strays()
        self.process.kill()
        self.process.wait()
        self._lifeline.close()
