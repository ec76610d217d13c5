"""A pipe that closes however the judge dies, at which Linux kills a process group."""

import os
import signal
import sys


class Lifeline:
    """The group's first process must inherit `ends`. Elsewhere than on Linux there are none."""

    def __init__(self) -> None:
        self._open = list(os.pipe()) if sys.platform == "linux" else []
        self.ends = self._open[:1]

    def tie_to(self, group: int) -> None:
        if sys.platform == "linux":
            import fcntl

            watched = self._open[0]
            fcntl.fcntl(watched, fcntl.F_SETOWN, -group)
            fcntl.fcntl(watched, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(watched, fcntl.F_SETFL, os.O_ASYNC)
            os.close(self._open.pop(0))

    def close(self) -> None:
        while self._open:
            os.close(self._open.pop())
