"""The side for macOS, Windows and the rest: psutil measures, and the judge enforces."""

from contextlib import suppress
from pathlib import Path

import psutil

from judge.model.program import Program
from judge.system.process.child import Child, Usage


class PortableChild(Child):
    def __init__(self, program: Program, folder: Path) -> None:
        super().__init__(program, folder, {}, limits={})
        # Remembered, since an orphan can no longer be found from its parent.
        self._descendants: set[psutil.Process] = set()

    def usage(self) -> Usage | None:
        try:
            root = psutil.Process(self.process.pid)
            children = root.children(recursive=True)
            self._descendants.update(children)
            cpu_s, memory_bytes = _measure(root)
        except psutil.Error:
            return None
        for child in children:
            with suppress(psutil.Error):
                child_cpu_s, child_bytes = _measure(child)
                cpu_s += child_cpu_s
                memory_bytes += child_bytes
        return Usage(cpu_s=cpu_s, memory_bytes=memory_bytes)

    def end(self) -> None:
        if self.ending() is None:
            self.usage()  # Finds descendants that are newer than the last measurement.
        super().end()

    def _kill_strays(self) -> None:
        for stray in self._descendants:
            with suppress(psutil.Error):
                stray.kill()


def _measure(process: psutil.Process) -> tuple[float, int]:
    times = process.cpu_times()
    cpu_s = times.user + times.system + times.children_user + times.children_system
    return cpu_s, process.memory_info().rss
