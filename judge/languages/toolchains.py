"""Finding the programs that a language needs, and saying how to get one that is missing."""

import re
import shutil
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from judge.model.errors import CannotJudge
from judge.model.program import Language, Tool
from judge.system.process.confinement import Launch, confined, refuse_if_short_of_memory
from judge.system.process.tools import run_tool

SEE_THE_DOCTOR = "run kata doctor"


def locate(tool: Tool) -> Path:
    for command in tool.commands:
        if found := shutil.which(command):
            return _behind_any_shim(tool, Path(found).absolute())
    raise CannotJudge(f"{tool.commands[0]} is not installed; {_cure(tool)}")


def identity(tool: Tool) -> str:
    return identity_of(locate(tool))


def identity_of(program: Path) -> str:
    """Changes when the program does, and is had without starting it."""
    path = program.resolve()
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def version(tool: Tool) -> str:
    """Its version, provided that it works and is recent enough."""
    path = locate(tool)
    finished = run_tool(Launch([str(path), *tool.version_flag.split()], folder=None))
    listed = (
        re.findall(
            r"(?m)^(?!Picked up).*?(?<![\w.])(?:v|go)?(\d+(?:\.\d+)+|\d+(?=-\w+$|$))",
            finished.output,
        )
        if finished and finished.succeeded
        else []
    )
    if not listed:
        refuse_if_short_of_memory(str(path))
        raise CannotJudge(f"{path} does not work, or is only part of the toolchain; {_cure(tool)}")
    newest: str = max(listed, key=_numbers)
    if _numbers(newest) < tool.least:
        least = ".".join(map(str, tool.least))
        raise CannotJudge(f"{path} is version {newest}, and {least} is needed; {_cure(tool)}")
    return newest


def installed(language: Language) -> str:
    """Its tools and their versions, provided that all of them work."""
    found = [f"{locate(tool).name} {version(tool)}" for tool in language.tools]
    return ", ".join(found) or f"python {sys.version.split()[0]}"


def _behind_any_shim(tool: Tool, path: Path) -> Path:
    """The folder of a snap, or of a version manager's stand-in, is not the toolchain's."""
    with suppress(OSError), path.open("rb") as file:
        is_shim = file.read(2) == b"#!" or path.resolve().stem.lower() not in tool.commands
        if is_shim and (asking := tool.home_query):
            return _as_it_says(path, tuple(asking.arguments), *asking[1:]) or path
    return path


@cache
def _as_it_says(shim: Path, arguments: tuple[str, ...], pattern: str, program: str) -> Path | None:
    with confined(None):  # No submission is involved, and a shim needs what a sandbox hides.
        finished = run_tool(Launch([str(shim), *arguments], folder=None))
    folders = re.findall(pattern, finished.output) if finished else []
    found = shutil.which(Path(folders[-1].strip(), program).as_posix()) if folders else None
    return Path(found) if found else None


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def cures(language: Language) -> str:
    return " and ".join(for_this_system(tool.install) for tool in language.tools) or "gridkata"


def for_this_system(commands: Mapping[str, str]) -> str:
    return commands.get(sys.platform, commands["linux"])


def _cure(tool: Tool) -> str:
    return f"install it with: {for_this_system(tool.install)}"
