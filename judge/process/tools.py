"""Running a compiler, or another tool, to its end."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from judge.process.cancelling import stop_if_cancelled
from judge.process.confinement import Launch, confinement

_LIMITS = {"data": 3 * 2**30, "fsize": 400 * 2**20, "nproc": 256, "core": 0}


@dataclass(frozen=True)
class Finished:
    succeeded: bool
    output: str


def run_tool(launch: Launch, limit_s: float = 20.0) -> Finished | None:
    """None if it took too long. Nothing that it started lives on."""
    # Its messages are parsed, so they must be in English.
    launch = launch._replace(variables={"LC_ALL": "C", **launch.variables}, limits=_LIMITS)
    with (
        tempfile.TemporaryDirectory(prefix="gridkata-") as scratch,
        subprocess.Popen(
            **confinement().popen_arguments(launch, Path(scratch)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as tool,
    ):
        try:
            output = _output_of(tool, limit_s)
        finally:
            if os.name == "posix":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(tool.pid, signal.SIGKILL)
            tool.kill()
    return None if output is None else Finished(tool.returncode == 0, output)


def _output_of(tool: "subprocess.Popen[bytes]", limit_s: float) -> str | None:
    deadline = time.monotonic() + limit_s
    while time.monotonic() < deadline:
        stop_if_cancelled()
        with suppress(subprocess.TimeoutExpired):
            return tool.communicate(timeout=0.05)[0].decode(errors="replace")
    return None
