"""Running a compiler, or another tool, to its end."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import closing, suppress
from dataclasses import dataclass

from judge.system.process.cancelling import stop_if_cancelled
from judge.system.process.confinement import Launch, confinement
from judge.system.process.folders import temporary_folder
from judge.system.process.lifeline import Lifeline

_LIMITS = {"data": 3 * 2**30, "fsize": 400 * 2**20, "nproc": 256, "core": 0}
_MOST_OUTPUT_BYTES = 8 * 2**20


@dataclass(frozen=True)
class Finished:
    succeeded: bool
    output: str


def run_tool(launch: Launch, limit_s: float = 20.0) -> Finished | None:
    """None if it took too long. Nothing that it started lives on."""
    # Its messages are parsed, so they must be in English.
    launch = launch._replace(variables={"LC_ALL": "C", **launch.variables}, limits=_LIMITS)
    with (
        temporary_folder() as scratch,
        closing(Lifeline()) as lifeline,
        # Not a pipe, which would stay open for as long as anything that the tool started.
        tempfile.TemporaryFile() as output,
        subprocess.Popen(
            **confinement().popen_arguments(launch, scratch),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            pass_fds=lifeline.ends,
            start_new_session=True,
        ) as tool,
    ):
        try:
            lifeline.tie_to(tool.pid)
            status = _status_of(tool, limit_s)
        finally:
            if os.name == "posix":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(tool.pid, signal.SIGKILL)
            tool.kill()
        output.seek(0)
        said = output.read(_MOST_OUTPUT_BYTES).decode(errors="replace").replace("\r\n", "\n")
    return None if status is None else Finished(status == 0, said)


def _status_of(tool: "subprocess.Popen[bytes]", limit_s: float) -> int | None:
    deadline = time.monotonic() + limit_s
    while time.monotonic() < deadline:
        stop_if_cancelled()
        with suppress(subprocess.TimeoutExpired):
            return tool.wait(timeout=0.01)
    return None
