"""Keeping an edited copy of a submission from changing anything outside its own process."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, NoReturn

_HARMLESS = (
    *("builtins.", "object.", "sys.", "gc.", "marshal.", "cpython.", "_thread.", "resource."),
    *("compile", "exec", "import", "code.__new__", "function.__new__", "array.__new__"),
    *("os.listdir", "os.scandir", "os.walk", "pickle.find_class", "time.sleep"),
)
"""How the names of the audit events that are allowed begin."""
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# These raise no audit event.
_SILENT_MODULES = "_dbm", "_gdbm", "_posixshmem", "_tkinter", "readline"
_SILENT_FUNCTIONS = "os.mkfifo", "os.mknod", "_posixsubprocess.fork_exec"


def guard() -> None:
    """It cannot be undone."""
    vars(sys)["modules"].update(dict.fromkeys(_SILENT_MODULES))
    for module, name in (each.split(".") for each in _SILENT_FUNCTIONS):
        with suppress(ImportError):
            setattr(import_module(module), name, _refuse)
    sys.addaudithook(_audit)


def _audit(event: str, arguments: tuple[Any, ...]) -> None:
    is_reading = event == "open" and not arguments[2] & _WRITING
    if not is_reading and not event.startswith(_HARMLESS):
        _refuse()


def _refuse(*_: object, **__: object) -> NoReturn:
    raise PermissionError("an edited copy may not write, start a process or use the network")
