"""The learner's solutions/ folder."""

from pathlib import Path

from judge.catalog import PROBLEMS
from judge.languages import all_languages
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language


def folder() -> Path:
    """The one here, or else that of the clone in which the user is working."""
    here, clone = Path("solutions"), PROBLEMS.parent
    return clone / here if clone in Path.cwd().resolve().parents and not here.is_dir() else here


def latest_attempt(problem: Problem) -> Path:
    """Of the problem's files in any language, the one saved last."""
    suffixes = {suffix for language in all_languages() for suffix in language.suffixes}
    attempts = [
        p
        for p in folder().glob(f"{problem.slug}.*")
        if p.suffix.lower() in suffixes and p.is_file()
    ]
    if not attempts:
        raise CannotJudge(
            f"there is no file for {problem.slug} in {folder()}; "
            f"name yours, or begin one with: kata start {problem.slug}"
        )
    return max(attempts, key=lambda path: path.stat().st_mtime_ns)


def start(problem: Problem, language: Language) -> tuple[Path, bool]:
    """The file for this problem and language, and whether it is a new starter."""
    path = folder() / f"{problem.slug}{language.suffixes[0]}"
    path.parent.mkdir(exist_ok=True)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(language.starter(problem.signature))
    except FileExistsError:
        return path, False
    return path, True
