"""Finding problems. A problem is a folder that holds a problem.py; nothing lists them."""

import json
import os
import re
import sys
from collections.abc import Mapping
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from weakref import WeakSet

from judge.model.errors import CannotJudge
from judge.model.problem import FOLDER_FORMAT, Definition, Mistake, Problem
from judge.model.symptom import Symptom
from judge.model.verdict import Verdict
from judge.source import read_source

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the problems inside the package, and a clone keeps them beside it.
PROBLEMS = (
    _PACKAGE / "problems" if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent / "problems"
)
OWN_PROBLEMS = "GRIDKATA_PROBLEMS"

_shipped = WeakSet[Problem]()
_HEADER_FIELD = re.compile(r"^(Looks right|Hint|Verdict|Test|Witness):", re.MULTILINE)


def own_folder() -> Path | None:
    """Where the user keeps problems of their own, if they have said."""
    named = os.environ.get(OWN_PROBLEMS)
    return Path(named).expanduser().resolve() if named else None


def own_problem_folders() -> list[Path]:
    own = own_folder()
    if own is None:
        return []
    if not own.is_dir():
        raise CannotJudge(f"there is no folder {own}; check --problems and {OWN_PROBLEMS}")
    if (own / "problem.py").is_file():
        return [own]
    parts = *own.glob("*/problem.py"), *own.glob("*/reference.py")
    return sorted({path.parent for path in parts})


def problem_folders() -> list[Path]:
    """A user's own problem hides a shipped one of its name, so no release can displace it."""
    shipped = sorted(path.parent for path in PROBLEMS.glob("*/problem.py"))
    folders = {_plain_name(folder.name): folder for folder in [*shipped, *own_problem_folders()]}
    return list(folders.values())


def is_shipped(problem: Problem) -> bool:
    """Whether it is one of ours, just as its folder has it."""
    return problem in _shipped


def all_problems() -> list[Problem]:
    """In teaching order."""
    return sorted(map(load_problem, problem_folders()), key=lambda problem: problem.order)


def find_problem(typed: str, other_words: tuple[str, ...] = ()) -> Problem:
    """The problem with this slug, title or LeetCode number.

    `other_words` are what else the user may have meant, for the suggestion.
    """
    wanted = _plain_name(typed)
    for folder in problem_folders():
        if wanted == _plain_name(folder.name):
            return load_problem(folder)
    problems = all_problems()
    for problem in problems:
        number, title = str(problem.leetcode or problem.slug), _plain_name(problem.title)
        if wanted in (number, title, number + title):
            return problem
    slugs = [problem.slug for problem in problems]
    raise CannotJudge(f"there is no problem {typed!r}; {_suggest(typed, slugs, other_words)}")


def load_problem(folder: Path) -> Problem:
    path = folder / "problem.py"
    definition = getattr(load_module(path), "PROBLEM", None)
    if not isinstance(definition, Definition):
        raise CannotJudge(f"{path} defines no problem; end it with PROBLEM = Definition(...)")
    if definition.format > FOLDER_FORMAT:
        raise CannotJudge(f"{path} is of format {definition.format}; it needs a newer gridkata")
    if not definition.families:
        raise CannotJudge(f"{path} has no test; give its Definition at least one Family")
    mistakes = [read_mistake(path) for path in sorted(folder.glob("mistakes/*.py"))]
    problem = Problem(**vars(definition), folder=folder, mistakes=mistakes)
    if folder.parent == PROBLEMS:
        _shipped.add(problem)
    return problem


def load_symptoms(problem: Problem) -> Mapping[str, Symptom]:
    """A mistake that has none is known only by giving the very answers that its file gives."""
    path = problem.folder / "symptoms.py"
    return load_module(path).SYMPTOMS if path.is_file() else {}


def load_module(path: Path) -> ModuleType:
    """Run one of a problem's own files. Never used for a submission."""
    module = ModuleType(f"<{path}>")
    sys.modules[module.__name__] = module  # Where dataclasses look it up.
    if path.is_relative_to(PROBLEMS) and path.is_file():  # Then Python may keep its bytecode.
        SourceFileLoader(module.__name__, str(path)).exec_module(module)
    else:
        exec(compile(read_text(path), path, "exec"), vars(module))
    return module


def read_text(path: Path) -> str:
    if not path.is_file():
        raise CannotJudge(f"the problem {path.parent} has no {path.name}; write one")
    return read_source(path).text


def code_of(path: Path) -> str:
    """A solution, without the docstring at its head."""
    text = read_text(path)
    return re.sub(r'\A(?:\s*#[^\n]*\n)*\s*r?""".*?"""\s*', "", text, flags=re.DOTALL)


def content_digest(problem: Problem) -> str:
    """Changes with anything in the folder that could change a result."""
    import hashlib

    files = [path.read_bytes() for path in sorted(problem.folder.rglob("*.py"))]
    return hashlib.sha256(b"\0".join(files)).hexdigest()


def place_in_own_problem(error: BaseException) -> str | None:
    """The line of a user's own problem that this error came through, if any."""
    import traceback

    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    own = own_folder()
    theirs = [f"{file}, line {line}" for file, line in places if own in Path(file).parents]
    return theirs[-1] if theirs else None


def read_mistake(path: Path) -> Mistake:
    """Read the header: a docstring of a title and then `Name: text` fields."""
    header = read_text(path).partition('"""')[2].partition('"""')[0]
    title, *parts = (" ".join(part.split()) for part in _HEADER_FIELD.split(header))
    fields = dict(zip(parts[::2], parts[1::2], strict=True))
    try:
        verdict = Verdict[fields["Verdict"]]
        witness = json.loads(fields["Witness"]) if "Witness" in fields else None
        if verdict in (Verdict.AC, Verdict.SKIP) or not isinstance(witness, dict | None):
            raise ValueError("its Verdict or its Witness")
        return Mistake(
            path=path,
            title=title.rstrip("."),
            looks_right=fields["Looks right"],
            hint=fields["Hint"],
            verdict=verdict,
            test=fields["Test"],
            witness=witness,
        )
    except (KeyError, ValueError, RecursionError) as error:
        raise CannotJudge(
            f"the header of {path} is broken at {error}; it needs a title, Looks right, Hint, "
            "Test and a Verdict other than AC, and a Witness must be a JSON object"
        ) from error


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
