"""Starting, limiting and ending a process. No other code spawns one.

`linux` and `portable` are the two sides of the seam between operating systems.
"""

import sys
from pathlib import Path

from judge.model.program import Program
from judge.process.child import Child


def start(program: Program, folder: Path, memory_bytes: int) -> Child:
    if sys.platform == "linux":
        from judge.process.linux import LinuxChild

        return LinuxChild(program, folder, memory_bytes)
    else:  # noqa: RET505 - mypy follows a platform check only through its else
        from judge.process.portable import PortableChild

        return PortableChild(program, folder)
