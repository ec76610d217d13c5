"""The side for macOS, Windows and the rest: psutil measures, and the judge enforces."""

from contextlib import suppress
from pathlib import Path

import psutil

from judge.model.program import Program
from judge.system.process.child import Child, Usage


class PortableChild(Child):
    def __init__(self, program: Program, folder: Path) -> None:
        super().__init__(program, folder, {}, limits={})
        # The CPU time of each process as it was last seen. An orphan cannot be found from its
        # parent, and on macOS and Windows a parent does not gain the time of a child that ends.
        self._seen: dict[psutil.Process, float] = {}

    def usage(self) -> Usage | None:
        try:
            root = psutil.Process(self.process.pid)
            running = [root, *root.children(recursive=True)]
        except psutil.Error:
            return None
        memory_bytes = 0
        for process in running:
            self._seen.setdefault(process, 0.0)
            with suppress(psutil.Error):
                times = process.cpu_times()
                self._seen[process] = times.user + times.system
                memory_bytes += process.memory_info().rss
        return Usage(cpu_s=sum(self._seen.values()), memory_bytes=memory_bytes)

    def end(self) -> None:
        if self.ending() is None:
            self.usage()  # Finds descendants that are newer than the last measurement.
        super().end()

    def _kill_strays(self) -> None:
        for stray in self._seen:
            with suppress(psutil.Error):
                stray.kill()
