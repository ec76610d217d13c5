"""The learner's own cases, in a plain file beside their solution."""

from collections.abc import Sequence
from pathlib import Path

from judge.catalog.hidden_tests import examples
from judge.catalog.typed_input import cases_in_file
from judge.judging.tryouts import try_out
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.result import Note, Result
from judge.model.signature import Case
from judge.model.spelling import case_text
from judge.model.submission import DEFAULT_SEED
from judge.practice import workspace
from judge.system.disk import save
from judge.system.text import decode

Labelled = list[tuple[str, Case]]

_LONGEST_TO_SAVE = 100_000
_OPENING = "# Your own cases. Type each as --case takes it, or paste it from LeetCode.\n"


def examples_of(problem: Problem) -> Labelled:
    return [(f"Example {number}", case) for number, case in enumerate(examples(problem), 1)]


def saved_cases(problem: Problem, solution: Path, names_the_file: bool = True) -> Labelled:
    """In an interview, the name of the file would tell the problem's."""
    return [
        (f"Your case on line {line}" + (f" of {path.name}" if names_the_file else ""), case)
        for path in _files(problem, solution)
        for line, case in cases_in_file(problem, path, DEFAULT_SEED)
    ]


def save_failure(result: Result) -> str:
    """Returns what to tell the learner. If state leaks, the calls before it are saved too."""
    problem, failure, solution = result.problem, result.failure, result.source.path
    if not failure or not failure.case:
        return "No input failed, so none was saved."
    path = next(iter(_files(problem, solution)), workspace.folder() / f"{problem.slug}.cases")
    calls = [*failure.earlier, failure.case]
    known = [case for _, case in saved_cases(problem, solution)]
    if all(case in known for case in calls):
        return f"The failing input is in {path} already."
    lines = "".join(f"{case_text(problem.signature, case)}\n" for case in calls)
    if len(lines) > _LONGEST_TO_SAVE:
        return f"The failing input has over {_LONGEST_TO_SAVE:,} characters, so it was not saved."
    _append(path, lines)
    return f"The failing input is saved in {path}."


def with_saved_cases(result: Result, how_to_see: str) -> Result:
    """With a note on how they went. A slip in their file must not cost the verdict."""
    if result.failure and not result.failure.case:
        return result
    try:
        cases = saved_cases(result.problem, result.source.path)
    except CannotJudge as error:
        said = f"Your own cases were not run: {error}."
    else:
        if not cases:
            return result
        tryout = try_out(result.submission, cases)
        said = f"Your own cases that fail: {len(tryout.failed)} of {len(cases)}. {how_to_see}"
        if not tryout.failed:
            said = "None of your own cases fails."
    return result._replace(notes=[*result.notes, Note("own_cases", said)])


def _files(problem: Problem, solution: Path) -> Sequence[Path]:
    """The one in solutions/, and any that is beside the solution."""
    name = f"{problem.slug}.cases"
    paths = workspace.folder() / name, solution.with_name(name), solution.with_suffix(".cases")
    return list({path.resolve(): path for path in paths if path.is_file()}.values())


def _append(path: Path, lines: str) -> None:
    """A blank line comes first, which ends any text that was pasted after the last input."""
    path.parent.mkdir(exist_ok=True)
    earlier = decode(path.read_bytes()) if path.is_file() else _OPENING
    save(path.resolve(), f"{earlier.rstrip()}\n\n{lines}".encode())
