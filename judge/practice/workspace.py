"""The learner's solutions/ folder."""

import os
import shlex
from contextlib import suppress
from itertools import count
from pathlib import Path

from judge.catalog.own import named_on_the_command_line
from judge.languages import language_for
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language
from judge.system.places import PROBLEMS

_DEBUG = ".debug"


def folder() -> Path:
    """The one here, or else that of the clone in which the user is working."""
    here, clone = Path("solutions"), PROBLEMS.parent
    return clone / here if clone in Path.cwd().resolve().parents and not here.is_dir() else here


def attempts(slug: str = "*") -> list[Path]:
    """A problem's files in any language, or every problem's, with the one saved last at the end."""
    saved_at = {}
    for path in folder().glob("*"):
        if slug in ("*", slug_of(path)) and path.is_file() and language_for(path.suffix):
            with suppress(FileNotFoundError):  # An editor is replacing it.
                saved_at[path] = path.stat().st_mtime_ns
    return sorted(saved_at, key=saved_at.__getitem__)


def slug_of(path: Path) -> str:
    return path.name.partition(".")[0]


def latest_attempt(problem: Problem) -> Path:
    if found := attempts(problem.slug):
        return found[-1]
    raise CannotJudge(
        f"there is no file for {problem.slug} in {folder()}; "
        f"name yours, or begin one with: {command('start', problem.slug)}"
    )


def path_for(problem: Problem, language: Language, to_debug: bool = False) -> Path:
    stem = problem.slug + _DEBUG if to_debug else problem.slug
    return folder() / f"{stem}{language.suffixes[0]}"


def is_to_debug(path: Path) -> bool:
    return path.stem.endswith(_DEBUG)


def write_new(path: Path, text: str) -> bool:
    """False if there is a file already, which is left as it is."""
    path.parent.mkdir(exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        return False
    return True


def arguments_for(slug: str, path: Path) -> list[str]:
    """The file is named only if a command would take another for it."""
    return [slug] if attempts(slug)[-1:] == [path] else [slug, str(path)]


def set_aside(path: Path) -> Path:
    """Move a file to earlier/, under the first number that is free."""
    earlier = path.parent / "earlier"
    earlier.mkdir(exist_ok=True)
    names = (earlier / f"{path.stem}.{number}{path.suffix}" for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def as_typed(path: Path) -> Path:
    """From the current folder, if it lies below that."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def command(*words: object) -> str:
    """As this user would type it. The noxfile says when that is through nox."""
    own = named_on_the_command_line()
    if own:
        words += "--problems", own
    return f"{os.environ.get('GRIDKATA_COMMAND', 'kata')} {shlex.join(map(str, words))}"
