"""The instructor's commands."""

from pathlib import Path

from judge.catalog import find_problems
from judge.cli.judging import STRETCH, STRICT
from judge.cli.parser import ACCEPTED, Given, argument, command, switch
from judge.languages import language_named
from judge.model.errors import CannotJudge
from judge.report import screen

_PROBLEMS = argument("problems", metavar="PROBLEM", nargs="+")


@command(
    "grade",
    _PROBLEMS,
    argument("source", "a folder, or a zip as it was downloaded", metavar="SOURCE", type=Path),
    argument("--out", "the same one again resumes", metavar="DIR", type=Path, required=True),
    argument(
        "--seed", "default: the one that DIR was graded with, or the public one", metavar="TEXT"
    ),
    argument("--jobs", "default: one for each core", metavar="N", type=int),
    argument("--roster", "a Canvas or Moodle export, to fill in", metavar="CSV", type=Path),
    argument("--column", "the roster's column for the grade; default: a new one", metavar="NAME"),
    STRICT,
    STRETCH,
    argument("--junit", "also write the results as JUnit XML", metavar="FILE", type=Path),
    argument("--scheduler", "send the work to a Dask cluster", metavar="ADDRESS"),
    switch("--no-sandbox", "run submissions with all your own rights"),
    examples=[
        "word_search_ii submissions.zip --out grades",
        "79 212 repos --out grades --seed autumn",
    ],
)
def grade_class(given: Given) -> int:
    """Grade a class, from a folder or a download of submissions."""
    if given.jobs is not None and given.jobs < 1:
        raise CannotJudge("--jobs must be at least 1; see kata grade --help")
    if given.column and not given.roster:
        raise CannotJudge("--column needs --roster; see kata grade --help")

    from judge.classroom.grading import Assignment, grade

    assignment = Assignment(
        problems=find_problems(given.problems),
        source=given.source,
        out=given.out,
        seed=given.seed,
        strict=given.strict,
        stretch=given.stretch,
        sandboxed=not given.no_sandbox,
        roster=given.roster,
        column=given.column,
        junit=given.junit,
    )
    screen.show([(line, "")] for line in grade(assignment, given.jobs, given.scheduler))
    return ACCEPTED


@command(
    "export",
    argument("target", choices=["gradescope", "github"]),
    _PROBLEMS,
    argument("--out", "a zip, or a folder, that is new", metavar="PATH", type=Path, required=True),
    argument("--language", "may be repeated; default: python", metavar="LANGUAGE", action="append"),
    argument("--seed", "for Gradescope; default: a random one", metavar="TEXT"),
    argument("--judge-url", "for GitHub: the git URL to install gridkata from", metavar="URL"),
    examples=["gradescope 212 --out autograder.zip", "github 79 212 --out template"],
)
def export(given: Given) -> int:
    """Write a Gradescope autograder, or a template for GitHub."""
    problems = find_problems(given.problems)
    languages = list(map(language_named, given.language or ["python"]))
    if given.target == "gradescope":
        from judge.classroom.export.gradescope import write_autograder

        advice = write_autograder(given.out, problems, languages, given.seed)
    else:
        from judge.classroom.export.github import write_template

        advice = write_template(given.out, problems, languages, given.judge_url)
    screen.show([[(f"Wrote {given.out}. {advice}", "")]])
    return ACCEPTED
