"""The instructor's commands. Their imports wait until they are run."""

from pathlib import Path

from judge.catalog import find_problem
from judge.cli.parser import ACCEPTED, Parser
from judge.languages import language_named
from judge.model.problem import Problem
from judge.report import screen


def grade_command(words: list[str]) -> int:
    parser = Parser("kata grade", "Grade a class, from a folder or a download of submissions.")
    add = parser.add_argument
    add("problems", metavar="PROBLEM", nargs="+")
    add("source", metavar="SOURCE", type=Path, help="a folder, or a zip as it was downloaded")
    add("--out", metavar="DIR", type=Path, required=True, help="the same one again resumes")
    add(
        "--seed",
        metavar="TEXT",
        help="default: the one that DIR was graded with, or the public one",
    )
    add("--jobs", metavar="N", type=int, help="default: one for each core")
    add("--roster", metavar="CSV", type=Path, help="a Canvas or Moodle export, to fill in")
    add("--column", metavar="NAME", help="the roster's column for the grade; default: a new one")
    add("--strict", action="store_true", help="reject a solution that leaves its input changed")
    add("--stretch", action="store_true", help="add the tests of the follow-up")
    add("--junit", metavar="FILE", type=Path, help="also write the results as JUnit XML")
    add("--scheduler", metavar="ADDRESS", help="send the work to a Dask cluster")
    add("--no-sandbox", action="store_true", help="run submissions with all your own rights")
    given = parser.parse_intermixed_args(words)
    if given.jobs is not None and given.jobs < 1:
        parser.error("--jobs must be at least 1")
    if given.column and not given.roster:
        parser.error("--column needs --roster")

    from judge.classroom.grading import Assignment, grade

    assignment = Assignment(
        problems=_problems(given.problems),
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


def export_command(words: list[str]) -> int:
    parser = Parser("kata export", "Write a Gradescope autograder, or a template for GitHub.")
    add = parser.add_argument
    add("target", choices=["gradescope", "github"])
    add("problems", metavar="PROBLEM", nargs="+")
    add("--out", metavar="PATH", type=Path, required=True, help="a zip, or a folder, that is new")
    add("--language", metavar="NAME", action="append", help="may be repeated; default: python")
    add("--seed", metavar="TEXT", help="for Gradescope; default: a random one")
    add("--judge-url", metavar="URL", help="for GitHub: the git URL to install gridkata from")
    given = parser.parse_intermixed_args(words)
    problems = _problems(given.problems)
    languages = list(map(language_named, given.language or ["python"]))
    if given.target == "gradescope":
        from judge.export.gradescope import write_autograder

        advice = write_autograder(given.out, problems, languages, given.seed)
    else:
        from judge.export.github import write_template

        advice = write_template(given.out, problems, languages, given.judge_url)
    screen.show([[(f"Wrote {given.out}. {advice}", "")]])
    return ACCEPTED


def _problems(typed: list[str]) -> list[Problem]:
    found = [find_problem(name) for names in typed for name in names.split(",") if name]
    return list({problem.slug: problem for problem in found}.values())
