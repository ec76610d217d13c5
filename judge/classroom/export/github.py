"""A template repository for students: statements, starters and a workflow, but no solution."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from judge.catalog.loading import is_shipped
from judge.catalog.starters import starter_text
from judge.classroom.terms import Terms
from judge.classroom.times import shown
from judge.model.errors import CannotJudge
from judge.model.program import Language
from judge.system.disk import write

_README = """\
# Katas

Write your answers in `solutions/`, and keep one file for each problem. Every push is judged: the
Actions tab has the report, with the smallest input that fails.

{problems}
{due}
To judge on your own machine, install gridkata from {where}, and run `kata {slug}` here.
"""
_WORKFLOW = """\
name: Judge
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        problem: {slugs}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install the judge
        env:
          GRIDKATA_URL: {url}
        run: pip install "git+${{GRIDKATA_URL:?Set this Actions variable to the git URL.}}"
{more}      - name: Judge
        env:
          PROBLEM: ${{{{ matrix.problem }}}}
        run: kata "$PROBLEM"{flags}
"""
# The other toolchains are on GitHub's runners already.
_TYPESCRIPT = "      - run: npm install --global esbuild\n"


def write_template(
    folder: Path, terms: Terms, languages: Sequence[Language], url: str | None
) -> str:
    """Returns what to tell the instructor. The starters are in the first language."""
    problems = terms.problems
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise CannotJudge(f"{folder} is not empty; choose a new folder")
    if url is not None and not re.fullmatch(r"(https|ssh|file)://[\w@:/.~%+-]+", url):
        raise CannotJudge(f"{url} is not a git URL; give one that starts with https://")
    if own := [problem.slug for problem in problems if not is_shipped(problem)]:
        raise CannotJudge(
            f"{own[0]} is your own problem, and a workflow could judge it only with its reference "
            "and its tests, which students could then read; use grade or export gradescope"
        )
    language, due = languages[0], ""
    if terms.due:
        due = shown(terms.in_zone(terms.due) if terms.timezone else terms.due)
    files = {
        "README.md": _README.format(
            problems="\n".join(f"- [{p.title}](statements/{p.slug}.md)" for p in problems),
            due=f"\nIt is due on {due}.\n" if due else "",
            where=f"`{url}`" if url else "the git URL that your instructor gives",
            slug=problems[0].slug,
        ),
        ".github/workflows/judge.yml": _WORKFLOW.format(
            slugs=json.dumps([problem.slug for problem in problems]),
            url=json.dumps(url) if url else "${{ vars.GRIDKATA_URL }}",
            flags=" --strict" * terms.strict + " --stretch" * terms.stretch,
            more=_TYPESCRIPT if "typescript" in [each.name for each in languages] else "",
        ),
    }
    for problem in problems:
        statement = (problem.folder / "README.md").read_text(encoding="utf-8")
        files[f"statements/{problem.slug}.md"] = statement
        files[f"solutions/{problem.slug}{language.suffixes[0]}"] = starter_text(problem, language)
    write(folder, files)
    advice = "Push it, and mark the repository as a template."
    return (
        advice if url else f"{advice} Set the Actions variable GRIDKATA_URL to gridkata's git URL."
    )
