"""Running a compiler, or another tool, to its end."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge.process.confinement import Launch, confinement

_LIMITS = {"data": 3 * 2**30, "fsize": 400 * 2**20, "nproc": 256, "core": 0}


@dataclass(frozen=True)
class Finished:
    succeeded: bool
    output: str


def run_tool(launch: Launch, limit_s: float = 20.0) -> Finished | None:
    """None if it took too long. Nothing that it started lives on."""
    # Its messages are parsed, so they must be in English.
    launch = replace(launch, variables={"LC_ALL": "C", **launch.variables}, limits=_LIMITS)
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
            output, _ = tool.communicate(timeout=limit_s)
        except subprocess.TimeoutExpired:
            return None
        finally:
            if os.name == "posix":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(tool.pid, signal.SIGKILL)
            tool.kill()
    return Finished(tool.returncode == 0, output.decode(errors="replace"))
