"""Finding problems. A problem is a folder that holds a problem.py; nothing lists them."""

import re
from collections.abc import Iterable
from pathlib import Path

from judge.catalog.handouts import is_handout
from judge.catalog.loading import is_shipped, load_definition, load_problem
from judge.catalog.own import own_problem_folders
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.system.places import PROBLEMS


def problem_folders() -> list[Path]:
    """A user's own problem hides a shipped one of its name, so no release can displace it."""
    shipped = sorted(path.parent for path in PROBLEMS.glob("*/problem.py"))
    folders = {_plain_name(folder.name): folder for folder in [*shipped, *own_problem_folders()]}
    return list(folders.values())


def all_problems() -> list[Problem]:
    """In teaching order."""
    return sorted(map(load_problem, problem_folders()), key=lambda problem: problem.order)


def find_problem(typed: str, other_words: tuple[str, ...] = ()) -> Problem:
    """The problem with this slug, title or LeetCode number.

    `other_words` are what else the user may have meant, for the suggestion.
    """
    found = _first_called(typed, other_words)
    if found.gives_way and is_shipped(found):
        for folder in own_problem_folders():
            if _plain_name(typed) in _other_names(folder):
                return load_problem(folder)
    return found


def _other_names(folder: Path) -> tuple[str, ...]:
    defined = load_definition(folder)
    number, title = str(defined.leetcode or folder.name), _plain_name(defined.title)
    return number, title, number + title


def _first_called(typed: str, other_words: tuple[str, ...]) -> Problem:
    wanted = _plain_name(typed)
    for folder in problem_folders():
        if wanted == _plain_name(folder.name):
            return load_problem(folder)
    slugs = []
    for folder in problem_folders():
        if wanted in _other_names(folder):
            return load_problem(folder)
        slugs.append(folder.name)
    for here in ".", "handout":
        if typed.isidentifier() and is_handout(Path(here, typed)):
            raise CannotJudge(f"{typed} is in a hand-out here; add --problems {here}")
    raise CannotJudge(f"there is no problem {typed!r}; {_suggest(typed, slugs, other_words)}")


def find_problems(typed: Iterable[str]) -> list[Problem]:
    """Each once. They may also be separated by commas."""
    found = [find_problem(name) for names in typed for name in names.split(",") if name]
    return list({problem.slug: problem for problem in found}.values())


def _plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def _suggest(typed: str, slugs: list[str], other_words: tuple[str, ...]) -> str:
    import difflib

    names = {_plain_name(name): name for name in (*slugs, *other_words)}
    wanted = re.sub(r"(?<=\D)[23]$", lambda digit: "i" * int(digit[0]), _plain_name(typed))
    close = difflib.get_close_matches(wanted, names, n=1) or [
        name for name in names if len(wanted) > 2 and wanted in name
    ]
    return f"did you mean {names[close[0]]}?" if close else f"choose from {', '.join(slugs)}"
