"""The files in a problem's folder."""

import ast
import os
import sys
from collections.abc import Collection, Iterator
from functools import partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from judge.model.errors import CannotJudge
from judge.system.places import PROBLEMS
from judge.system.source import read_source
from judge.system.text import decode

_PROSE = "README.md", "guide.md"


def load_module(path: Path) -> ModuleType:
    """Run one of a problem's own files. Never used for a submission."""
    module = ModuleType(f"<{path}>")
    sys.modules[module.__name__] = module  # Where dataclasses look it up.
    if path.is_relative_to(PROBLEMS) and path.is_file():  # Then Python may keep its bytecode.
        SourceFileLoader(module.__name__, str(path)).exec_module(module)
        return module
    if "\0" in (text := read_text(path)):
        raise CannotJudge(f"{path} holds null bytes, so it is not Python source; save it again")
    vars(module)["print"] = partial(print, file=sys.stderr)  # Standard output may be for JSON.
    try:
        exec(compile(text, path, "exec"), vars(module))
    except SystemExit:
        raise CannotJudge(
            f'{path} exits as it is loaded; put its demo under if __name__ == "__main__"'
        ) from None
    return module


def read_text(path: Path) -> str:
    if path.is_relative_to(PROBLEMS) and path.is_file():  # Ours, so its encoding is known.
        return path.read_text(encoding="utf-8")
    if not path.is_file():
        raise CannotJudge(f"the problem {path.parent} has no {path.name}; write one")
    return read_source(path).text if path.suffix == ".py" else decode(path.read_bytes())


def code_of(path: Path) -> str:
    """A solution, without the docstring at its head."""
    text = read_text(path)
    module = ast.parse(text, path)
    if ast.get_docstring(module) is None:
        return text
    return "\n".join(text.split("\n")[module.body[0].end_lineno :]).lstrip()


def files_in(folder: Path, skipping: Collection[Path] = ()) -> Iterator[Path]:
    """At any depth, but for what Python, git and their like keep there."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        path = Path(entry)
        if path in skipping:
            continue
        if entry.is_file():
            yield path
        elif entry.is_dir(follow_symlinks=False) and not entry.name.startswith(
            (".", "__pycache__")
        ):
            yield from files_in(path, skipping)


def content_digest(folder: Path, skipping: Collection[Path] = ()) -> str:
    """Changes with any code or data that could change a result."""
    from hashlib import sha256  # It can wait until the worker has been started.

    paths = [path for path in files_in(folder, skipping) if path.name not in _PROSE]
    return sha256(b"\0".join(path.read_bytes() for path in paths)).hexdigest()
