"""The command that judges a file."""

import json
from contextlib import closing
from pathlib import Path

from judge import __version__, workspace
from judge.cases import DEFAULT_SEED
from judge.catalog import find_problem
from judge.cli.parser import ACCEPTED, REJECTED, Parser
from judge.judging import Options, Progress, judge
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.process import sandbox
from judge.process.confinement import confined
from judge.report import screen
from judge.report.as_json import as_json
from judge.report.terminal import report_lines
from judge.source import read_source

_EPILOG = """\
other commands:
  kata list                the problems
  kata show PROBLEM        a problem's statement
  kata start PROBLEM       write a starter in solutions/
  kata doctor              the languages, and whether each can run here
  kata grade PROBLEM SOURCE --out DIR    grade a class
  kata export gradescope|github PROBLEM  set a problem where a course lives
  kata verify [PROBLEM]    prove a problem's tests, solutions and time limits

examples:
  kata word_search_ii mysolution.py
  kata 212 --json
  kata word_search --case "board=['ab', 'cd'], word='abd'"

The exit status is 0 if accepted, 1 for any other verdict, 2 if there is no verdict."""


def judge_command(words: list[str], other_commands: tuple[str, ...]) -> int:
    parser = Parser("kata", "Judge a solution against a problem's hidden tests.", _EPILOG)
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its name, title or LeetCode number")
    add("file", metavar="FILE", nargs="?", type=Path, help="default: its latest file in solutions/")
    add("--json", action="store_true", help="print the result as one JSON object")
    add("--case", metavar="INPUT", help="run one input: its values, a file of them, or TEST:NUMBER")
    add("--seed", metavar="TEXT", default=DEFAULT_SEED, help="generate another set of tests")
    add("--strict", action="store_true", help="reject a solution that leaves its input changed")
    add("--stretch", action="store_true", help="add the tests of the interviewer's follow-up")
    add("--sandbox", action="store_true", help="build and run it under bubblewrap")
    add("--junit", metavar="FILE", type=Path, help="also write the result as JUnit XML")
    add("--version", action="version", version=f"gridkata {__version__}")
    given = parser.parse_intermixed_args(words)

    problem = find_problem(given.problem, other_commands)
    source = read_source(given.file or workspace.latest_attempt(problem))
    with confined(sandbox() if given.sandbox else None), closing(screen.StatusLine()) as status:
        options = Options(given.seed, given.strict, given.stretch)
        result = _result(problem, source, options, given.case, status.update)
    if given.junit:
        from judge.report.junit import write_junit

        write_junit(given.junit, [(problem.slug, as_json(result))])
    if given.json:
        print(json.dumps(as_json(result)), flush=True)
    else:
        screen.show(report_lines(result, *screen.size()))
    return REJECTED if result.failure else ACCEPTED


def _result(
    problem: Problem, source: Source, options: Options, case: str | None, progress: Progress
) -> Result:
    """The imports wait until they are needed, so that an accepted run pays for none."""
    if case is not None:
        from judge.lone_case import judge_case, read_case

        return judge_case(problem, source, options, read_case(problem, case, options.seed))
    result = judge(problem, source, options, progress)
    if result.failure is None:
        return result
    from judge.feedback import with_feedback

    return with_feedback(result, options, progress)
