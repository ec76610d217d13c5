"""Starting, limiting and ending a process. No other code spawns one.

`linux` and `portable` are the two sides of the seam between operating systems.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from judge.model.program import Program
from judge.system.process.child import Child
from judge.system.process.confinement import Confinement


def sandbox(hidden: Sequence[Path] = ()) -> Confinement:
    """Bubblewrap, once it has been seen to work here."""
    from judge.system.process.bubblewrap import working_bubblewrap

    return working_bubblewrap(hidden)


def start(program: Program, folder: Path, memory_bytes: int) -> Child:
    if sys.platform == "linux":
        from judge.system.process.linux import LinuxChild

        return LinuxChild(program, folder, memory_bytes)
    else:  # noqa: RET505 - mypy follows a platform check only through its else
        from judge.system.process.portable import PortableChild

        return PortableChild(program, folder)
