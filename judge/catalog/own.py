"""The folder in which a user keeps problems of their own."""

import os
from pathlib import Path

from judge.catalog.handouts import FILE, is_handout
from judge.model.errors import CannotJudge

OWN_PROBLEMS, _AS_TYPED = "GRIDKATA_PROBLEMS", "GRIDKATA_PROBLEMS_AS_TYPED"


def own_folder() -> Path | None:
    """Where the user keeps problems of their own, if they have said."""
    named = os.environ.get(OWN_PROBLEMS)
    return Path(named).expanduser().resolve() if named else None


def name_own_folder(path: Path) -> None:
    """For --problems. The processes that the judge starts must see it too."""
    os.environ[OWN_PROBLEMS] = os.environ[_AS_TYPED] = str(path)


def named_on_the_command_line() -> str | None:
    """Then a command that a report offers needs it too."""
    return os.environ.get(_AS_TYPED)


def own_problem_folders() -> list[Path]:
    own = own_folder()
    if own is None:
        return []
    if not own.is_dir():
        raise CannotJudge(f"there is no folder {own}; check --problems and {OWN_PROBLEMS}")
    if (own / "problem.py").is_file() or is_handout(own):
        return [own]
    parts = *own.glob("*/problem.py"), *own.glob("*/reference.py"), *own.glob(f"*/{FILE}")
    return sorted({path.parent for path in parts})


def place_in_own_problem(error: BaseException) -> str | None:
    """The line of a user's own problem that this error came through, if any."""
    import traceback

    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    own = own_folder()
    theirs = [f"{file}, line {line}" for file, line in places if own in Path(file).parents]
    return theirs[-1] if theirs else None
