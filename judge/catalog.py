"""Finding problems. A problem is a folder that holds a problem.py; nothing lists them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

from judge.model.errors import CannotJudge
from judge.model.problem import Mistake, Problem
from judge.model.symptom import Symptom
from judge.model.verdict import Verdict

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the problems inside the package, and a clone keeps them beside it.
PROBLEMS = (
    _PACKAGE / "problems" if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent / "problems"
)

_HEADER_FIELD = re.compile(r"^(Looks right|Hint|Verdict|Test|Witness):", re.MULTILINE)


def problem_folders() -> list[Path]:
    return sorted(path.parent for path in PROBLEMS.glob("*/problem.py"))


def all_problems() -> list[Problem]:
    return [load_problem(folder) for folder in problem_folders()]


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
    definition = load_module(folder / "problem.py").PROBLEM
    mistakes = [read_mistake(path) for path in sorted(folder.glob("mistakes/*.py"))]
    return Problem(**vars(definition), folder=folder, mistakes=mistakes)


def load_symptoms(problem: Problem) -> Mapping[str, Symptom]:
    """A mistake that has none is known only by giving the very answers that its file gives."""
    path = problem.folder / "symptoms.py"
    return load_module(path).SYMPTOMS if path.is_file() else {}


def load_module(path: Path) -> ModuleType:
    """Run one of a problem's own files. Never used for a submission."""
    module = ModuleType(f"{path.parent.name}.{path.stem}")
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def read_mistake(path: Path) -> Mistake:
    """Read the header: a docstring of a title and then `Name: text` fields."""
    header = path.read_text(encoding="utf-8").partition('"""')[2].partition('"""')[0]
    title, *parts = (" ".join(part.split()) for part in _HEADER_FIELD.split(header))
    fields = dict(zip(parts[::2], parts[1::2], strict=True))
    try:
        return Mistake(
            path=path,
            title=title.rstrip("."),
            looks_right=fields["Looks right"],
            hint=fields["Hint"],
            verdict=Verdict[fields["Verdict"]],
            test=fields["Test"],
            witness=json.loads(fields["Witness"]) if "Witness" in fields else None,
        )
    except (KeyError, ValueError) as error:
        raise CannotJudge(
            f"the header of {path} is broken at {error}; it needs a title, Looks right, Hint, "
            "Verdict and Test, and a Witness must be JSON"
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
