"""Running a compiler, or another tool, to its end."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Finished:
    succeeded: bool
    output: str


def run_tool(
    command: Sequence[str | Path],
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    limit_s: float = 20.0,
) -> Finished | None:
    """None if it took too long. Nothing that it started lives on."""
    # Its messages are parsed, so they must be in English.
    environment = {**os.environ, "LC_ALL": "C", **(variables or {})}
    with (
        tempfile.TemporaryDirectory(prefix="gridkata-") as scratch,
        subprocess.Popen(
            command,
            cwd=folder or scratch,
            env=environment | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch),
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
