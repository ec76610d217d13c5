"""Finding the programs that a language needs, and saying how to get one that is missing."""

import re
import shutil
import sys
from pathlib import Path

from judge.model.errors import CannotJudge
from judge.model.program import Language, Tool
from judge.system.process.confinement import Launch
from judge.system.process.tools import run_tool


def locate(tool: Tool) -> Path:
    for command in tool.commands:
        if found := shutil.which(command):
            return Path(found).absolute()
    raise CannotJudge(f"{tool.commands[0]} is not installed; {_cure(tool)}")


def identity(tool: Tool) -> str:
    """Changes when the tool does, and is had without starting it."""
    path = locate(tool).resolve()
    status = path.stat()
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def version(tool: Tool) -> str:
    """Its version, provided that it works and is recent enough."""
    path = locate(tool)
    finished = run_tool(Launch([str(path), tool.version_flag], folder=None))
    listed = (
        re.findall(
            r"(?m)^(?!Picked up).*?(?<![\w.])(?:v|go)?(\d+(?:\.\d+)+|\d+(?=-\w+$|$))",
            finished.output,
        )
        if finished and finished.succeeded
        else []
    )
    if not listed:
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


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def _cure(tool: Tool) -> str:
    return f"install it with: {tool.install.get(sys.platform, tool.install['linux'])}"
