"""Starting a worker's runtime before the judge has even read the file that it will run."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from judge.model.program import MEMORY_BYTES, Program
from judge.system import process
from judge.system.process.child import Child
from judge.system.process.folders import temporary_folder

SCRATCH = "scratch"
"""Where a worker runs, inside its folder."""

_folders: list[Path] = []
_children: dict[tuple[str, ...], Child] = {}


@contextmanager
def started(program_in: Callable[[Path], Program]) -> Iterator[None]:
    """The next worker takes over this folder and, if its command is the same, this process."""
    with _new_folder() as folder:
        try:
            _folders.append(folder)
            program = program_in(folder)
            _children[tuple(program.command)] = process.start(
                program, folder / SCRATCH, MEMORY_BYTES
            )
            yield
        finally:
            _folders.clear()
            while _children:
                _children.popitem()[1].discard()


@contextmanager
def claimed() -> Iterator[tuple[Path, Callable[[Program], Child | None]]]:
    """A folder for a worker, and a way to take the process that was started for its program."""
    with ExitStack() as stack:
        folder = _folders.pop() if _folders else stack.enter_context(_new_folder())
        yield folder, lambda program: _children.pop(tuple(program.command), None)


@contextmanager
def _new_folder() -> Iterator[Path]:
    with temporary_folder() as folder:
        (folder / SCRATCH).mkdir()
        yield folder
