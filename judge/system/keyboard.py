"""Reading single keys from a terminal, without waiting for Enter."""

import _thread
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

_POLL_S = 0.05
_CTRL_C = "\x03"
_BEFORE_A_SPECIAL_KEY = "\x00", "\xe0"


def has_keys() -> bool:
    """A job in the background would be stopped if it touched its terminal."""
    with suppress(OSError, ValueError):
        if sys.stdin and sys.stdin.isatty():
            return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return False


@contextmanager
def keys_sent_to(receive: Callable[[str], None]) -> Iterator[None]:
    """From another thread, while the job is in the foreground. The terminal is left as it was."""
    stop = Event()
    thread = Thread(target=_send_keys, args=[receive, stop])
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _send_keys(receive: Callable[[str], None], stop: Event) -> None:
    for key in _keys(stop):
        receive(key.lower())


if sys.platform == "win32":
    import msvcrt

    def _keys(stop: Event) -> Iterator[str]:
        while not stop.is_set():
            if not (has_keys() and msvcrt.kbhit()):
                time.sleep(_POLL_S)
            elif (key := msvcrt.getwch()) == _CTRL_C:
                _thread.interrupt_main()
            elif key in _BEFORE_A_SPECIAL_KEY:
                msvcrt.getwch()  # The second half of an arrow key looks like a letter.
            else:
                yield key


else:
    import select
    import termios
    import tty

    def _keys(stop: Event) -> Iterator[str]:
        """An arrow key, or a paste, arrives as several bytes at once, and is no single key."""
        settings = None
        with suppress(OSError, termios.error):  # The terminal may have been closed.
            while not stop.is_set():
                if not has_keys():
                    time.sleep(_POLL_S)
                    continue
                # After Ctrl-Z and fg, the shell hands the terminal back waiting for whole lines.
                now = termios.tcgetattr(sys.stdin)
                if now[tty.LFLAG] & (termios.ICANON | termios.ECHO):
                    settings = settings or now
                    tty.setcbreak(sys.stdin, termios.TCSANOW)
                is_ready, _, _ = select.select([sys.stdin], [], [], _POLL_S)
                if is_ready and has_keys():
                    typed = os.read(sys.stdin.fileno(), 1024)
                    if not typed:
                        break
                    yield typed.decode(errors="replace")
            if settings and has_keys():
                termios.tcsetattr(sys.stdin, termios.TCSAFLUSH, settings)
