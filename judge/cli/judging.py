"""The command that judges a file."""

import json
import sys
from contextlib import closing
from pathlib import Path

from judge import __version__, workspace
from judge.case_store import store_folder
from judge.cases import DEFAULT_SEED
from judge.catalog import all_problems, find_problem
from judge.cli.parser import ACCEPTED, JSON, PROBLEM, REJECTED, Given, argument, command, switch
from judge.judging import Options, Progress, judge
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.practice.attempts import is_practice, record_attempt
from judge.practice.history import History
from judge.process import sandbox
from judge.process.confinement import confined
from judge.report import screen
from judge.report.as_json import as_json
from judge.report.terminal import report_lines
from judge.source import read_source

FILE = argument(
    "file", "default: its latest file in solutions/", metavar="FILE", nargs="?", type=Path
)
SEED = argument("--seed", "generate another set of tests", metavar="TEXT", default=DEFAULT_SEED)
STRICT = switch("--strict", "reject a solution that leaves its input changed")
STRETCH = switch("--stretch", "add the tests of the interviewer's follow-up")


@command(
    "",
    PROBLEM,
    FILE,
    JSON,
    argument(
        "--case", "run one input: its values, a file of them, or TEST:NUMBER", metavar="INPUT"
    ),
    SEED,
    STRICT,
    STRETCH,
    switch("--sandbox", "build and run it under bubblewrap"),
    argument("--junit", "also write the result as JUnit XML", metavar="FILE", type=Path),
    argument("--version", "print the version", action="version", version=f"gridkata {__version__}"),
    examples=[
        "word_search_ii mysolution.py",
        "212 --json",
        "word_search --case \"board=['ab', 'cd'], word='abd'\"",
    ],
)
def judge_file(given: Given) -> int:
    """Judge a solution against a problem's hidden tests. Bare, it shows what to do next."""
    problem = find_problem(given.problem, given.commands)
    source = read_source(given.file or workspace.latest_attempt(problem))
    with confined(sandbox([problem.folder, store_folder()]) if given.sandbox else None):
        result = judge_showing_progress(problem, source, given, given.case)
    if given.junit:
        from judge.report.junit import write_junit

        write_junit(given.junit, [(problem.slug, as_json(result))])
    record_and_report(result, given.json)
    return REJECTED if result.failure else ACCEPTED


def judge_showing_progress(
    problem: Problem, source: Source, given: Given, case: str | None = None
) -> Result:
    options = Options(given.seed, given.strict, given.stretch)
    with closing(screen.StatusLine()) as status:
        return _result(problem, source, options, case, status.update)


def record_and_report(
    result: Result, as_object: bool = False, last_line: str = "", counts: bool = True
) -> None:
    """It is recorded first, so that a verdict once seen is never lost."""
    history = History()
    timing = record_attempt(history, result) if counts and is_practice(result) else None
    if as_object:
        print(json.dumps({**as_json(result), "timer": timing and vars(timing)}), flush=True)
    else:
        said = [
            timing and timing.in_words(not result.failure),
            _what_next(history, result),
            last_line,
        ]
        footer = [[(line, "bold")] for line in said if line]
        width, height = screen.size()
        screen.show([*report_lines(result, width, height - len(footer)), *footer])
    if history.trouble:
        screen.complain(history.trouble)


def _what_next(history: History, result: Result) -> str | None:
    """A script that judges some file is spared the loading of every problem."""
    is_learners = sys.stdout.isatty() or result.source.path.parent == workspace.folder()
    if result.failure or result.lone_call or not is_learners:
        return None
    from judge.practice.overview import next_step
    from judge.practice.standing import standings

    return next_step(all_problems(), standings(history.events()))


def _result(
    problem: Problem, source: Source, options: Options, case: str | None, progress: Progress
) -> Result:
    if case is not None:
        from judge.lone_case import judge_case, read_case

        return judge_case(problem, source, options, read_case(problem, case, options.seed))
    result = judge(problem, source, options, progress)
    if result.failure is None:
        return result
    from judge.feedback import with_feedback

    return with_feedback(result, options, progress)
