"""A folder with which students check their work: no solution, generator, seed or hidden test."""

import re
from collections.abc import Sequence
from pathlib import Path

from judge.catalog.handouts import FILE, handout_text
from judge.catalog.loading import is_shipped
from judge.catalog.starters import starter_text
from judge.catalog.statement import statement_text
from judge.classroom.assignment import Assignment
from judge.classroom.export.public_tests import public_tests
from judge.classroom.times import shown
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language
from judge.model.spelling import counted
from judge.system.disk import write

_README = """\
# Check your work

{problems}
{due}
Write your answers in `solutions/`. Install the judge once, and then judge a file, from this folder:

```sh
pip install git+{url}
kata {slug} solutions/{slug}{suffix} --problems .{flags}
```
{about_the_url}
These tests are public. The hidden tests that give your grade are stricter.
"""


def write_handout(
    folder: Path, assignment: Assignment, languages: Sequence[Language], url: str | None
) -> str:
    """Returns what to tell the instructor."""
    refuse_unless_fit(folder, url)
    files, said = dict[str, str](), []
    for problem in assignment.problems:
        own, count = problem_files(problem, assignment)
        files |= own
        said.append(f"{problem.slug} has {counted(count, 'public input')}.")
        for language in languages:
            name = f"solutions/{problem.slug}{language.suffixes[0]}"
            files[name] = starter_text(problem, language)
    files["README.md"] = _README.format(
        problems="\n".join(f"- [{p.title}]({p.slug}/README.md)" for p in assignment.problems),
        due=deadline_in_words(assignment),
        url=url or "URL",
        about_the_url="" if url else "\nYour instructor has the URL of gridkata's repository.\n",
        slug=assignment.problems[0].slug,
        suffix=languages[0].suffixes[0],
        flags=" --strict" if assignment.strict else "",
    )
    write(folder, files)
    if not url:
        said.append("Tell students the git URL of gridkata, or give it with --judge-url.")
    return " ".join([*said, *public_solutions(assignment.problems)])


def problem_files(problem: Problem, assignment: Assignment) -> tuple[dict[str, str], int]:
    """The files of one problem's folder, and how many inputs they hold."""
    if problem.check:
        raise CannotJudge(
            f"{problem.slug} has many right answers, and the check that tells them is code which a "
            "hand-out must not hold; use export gradescope for it"
        )
    tests = public_tests(problem, assignment.seed)
    if not tests:
        raise CannotJudge(f"every input of {problem.slug} is hidden; give it a test of examples")
    files = {
        f"{problem.slug}/README.md": statement_text(problem),
        f"{problem.slug}/{FILE}": handout_text(problem, tests, assignment.feedback),
    }
    return files, sum(len(test.cases) for test in tests)


def refuse_unless_fit(folder: Path, url: str | None) -> None:
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise CannotJudge(f"{folder} is not empty; choose a new folder")
    if url is not None and not re.fullmatch(r"(https|ssh|file)://[\w@:/.~%+-]+", url):
        raise CannotJudge(f"{url} is not a git URL; give one that starts with https://")


def deadline_in_words(assignment: Assignment) -> str:
    if (due := assignment.due) is None:
        return ""
    return f"\nIt is due on {shown(assignment.in_zone(due) if assignment.timezone else due)}.\n"


def public_solutions(problems: Sequence[Problem]) -> list[str]:
    return [
        f"Warning: the solution of {problem.slug} is public, since it comes with gridkata."
        for problem in problems
        if is_shipped(problem)
    ]
