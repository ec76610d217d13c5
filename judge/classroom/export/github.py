"""A template repository for students: statements, starters and a workflow, but no solution."""

import json
from collections.abc import Sequence
from pathlib import Path

from judge.catalog.loading import is_shipped
from judge.catalog.starters import starter_text
from judge.catalog.statement import statement_in
from judge.classroom.assignment import Assignment
from judge.classroom.export.handout import (
    deadline_in_words,
    problem_files,
    public_solutions,
    refuse_unless_fit,
)
from judge.model.program import Language
from judge.system.disk import write

_README = """\
# Katas

Write your answers in `solutions/`, and keep one file for each problem. Every push is judged: the
Actions tab has the report, with the smallest input that fails.

{problems}
{due}
To judge on your own machine, install gridkata from {where}, and run `kata {command}` here.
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
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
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
_HANDOUT = "handout"


def write_template(
    folder: Path, assignment: Assignment, languages: Sequence[Language], url: str | None
) -> str:
    """Returns what to tell the instructor. The starters are in the first language."""
    problems = assignment.problems
    refuse_unless_fit(folder, url)
    language, own = languages[0], [each for each in problems if not is_shipped(each)]
    where_from = f" --problems {_HANDOUT}" if own else ""
    strict = " --strict" if assignment.strict else ""
    stretch = " --stretch" if assignment.stretch else ""
    files = {
        "README.md": _README.format(
            problems="\n".join(f"- [{p.title}](statements/{p.slug}.md)" for p in problems),
            due=deadline_in_words(assignment),
            where=f"`{url}`" if url else "the git URL that your instructor gives",
            command=problems[0].slug + where_from,
        ),
        ".github/workflows/judge.yml": _WORKFLOW.format(
            slugs=json.dumps([problem.slug for problem in problems]),
            url=json.dumps(url) if url else "${{ vars.GRIDKATA_URL }}",
            flags=where_from + strict + stretch,
            more="".join(f"      - run: {e.github_setup}\n" for e in languages if e.github_setup),
        ),
    }
    for problem in problems:
        files[f"statements/{problem.slug}.md"] = statement_in(language, problem)
        files[f"solutions/{problem.slug}{language.suffixes[0]}"] = starter_text(problem, language)
    for problem in own:
        files |= {
            f"{_HANDOUT}/{n}": text for n, text in problem_files(problem, assignment)[0].items()
        }
    write(folder, files)
    advice = ["Push it, and mark the repository as a template."]
    if not url:
        advice.append("Set the Actions variable GRIDKATA_URL to gridkata's git URL.")
    return " ".join([*advice, *public_solutions(problems)])
