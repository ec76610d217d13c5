"""Timing whole processes side by side."""

import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
KATA = sys.executable, "-m", "judge"
Command = Sequence[str | Path]


def environment(folder: Path) -> dict[str, str]:
    """With a history and a cache of its own, and this Python first on the path."""
    return {
        **os.environ,
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "PYTHONDONTWRITEBYTECODE": "",
        "GRIDKATA_CACHE": str(folder / "cache"),
        "GOCACHE": str(folder / "go"),
        "GRIDKATA_SEARCH_S": "0",
        "GRIDKATA_DATA": str(folder / "data"),
    }


def seconds(command: Command, folder: Path, statuses: Sequence[int] = (0,)) -> float:
    started = time.perf_counter()
    done = subprocess.run(
        command, cwd=folder, env=environment(folder), capture_output=True, text=True
    )
    if done.returncode not in statuses:
        raise SystemExit(f"{command} exited {done.returncode}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - started


def in_turns(
    commands: Mapping[str, Command], folder: Path, rounds: int, statuses: Sequence[int] = (0,)
) -> dict[str, float]:
    """Each one's median, after a round that warms the caches. Turns share a slow moment fairly."""
    times = [
        [seconds(each, folder, statuses) for each in commands.values()] for _ in range(1 + rounds)
    ]
    return dict(zip(commands, map(median, zip(*times[1:], strict=True)), strict=True))
