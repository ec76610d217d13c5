"""Reading single keys from a terminal, without waiting for Enter."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread


def has_keys() -> bool:
    """A job in the background would be stopped if it touched its terminal."""
    with suppress(OSError, ValueError):
        if sys.stdin and sys.stdin.isatty():
            return sys.platform == "win32" or os.tcgetpgrp(sys.stdin.fileno()) == os.getpgrp()
    return False


@contextmanager
def keys_sent_to(receive: Callable[[str], None]) -> Iterator[None]:
    """From another thread. The terminal is left as it was found."""
    if not has_keys():
        yield
    elif sys.platform == "win32":
        import msvcrt

        Thread(target=_read, args=[msvcrt.getwch, receive], daemon=True).start()
        yield
    else:
        import termios
        import tty

        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            Thread(target=_read, args=[lambda: _key_from(terminal), receive], daemon=True).start()
            yield
        finally:
            with suppress(termios.error):  # The terminal may have been closed.
                termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)


def _key_from(terminal: int) -> str:
    """An arrow key, or a paste, arrives as several bytes at once, and is no single key."""
    return os.read(terminal, 1024).decode(errors="replace")


def _read(next_key: Callable[[], str], receive: Callable[[str], None]) -> None:
    with suppress(OSError):
        for key in iter(next_key, ""):
            receive(key.lower())
