"""The command that judges a file."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from judge import __version__
from judge.cli.parser import ACCEPTED, JSON, PROBLEM, REJECTED, Given, argument, command, switch
from judge.model.errors import CannotJudge
from judge.model.program import Source
from judge.model.submission import DEFAULT_SEED, Options
from judge.report import screen
from judge.system.process import ahead, sandbox
from judge.system.process.confinement import Confinement, confined

if TYPE_CHECKING:
    from judge.cli.reporting import Report
    from judge.judging import Progress
    from judge.model.problem import Problem
    from judge.model.result import Result

FILE = argument(
    "file",
    "your solution; default: the latest for this problem in solutions/",
    metavar="FILE",
    nargs="?",
    type=Path,
)
SEED = argument(
    "--seed",
    "generate a different set of tests from this text",
    metavar="TEXT",
    default=DEFAULT_SEED,
)
STRICT = switch("--strict", "reject a solution that leaves its input changed")
CASE = argument(
    "--case",
    "run this input: its values, a file of them, or TEST:NUMBER",
    metavar="INPUT",
    action="append",
    default=[],
)
SANDBOX = switch("--sandbox", "build and run it in a sandbox, which needs bubblewrap")
STRETCH = switch("--stretch", "add the tests of the interviewer's follow-up")


@command(
    "",
    PROBLEM,
    FILE,
    JSON,
    CASE,
    switch("--save", "add the failing input to your own cases, which kata run runs"),
    SEED,
    STRICT,
    STRETCH,
    SANDBOX,
    argument("--junit", "also write the result as JUnit XML", metavar="FILE", type=Path),
    argument("--version", "print the version", action="version", version=f"gridkata {__version__}"),
    examples=[
        "word_search_ii mysolution.py",
        "212 --json",
        "word_search --case \"board=['ab', 'cd'], word='abd'\"",
    ],
)
def judge_file(given: Given) -> int:
    """Judge a solution against a problem's hidden tests.

    With no arguments, it lists the problems and suggests the next one.
    """
    with _python_starting(given):
        from judge.catalog import find_problem
        from judge.practice import workspace
        from judge.system.source import read_source

        problem = find_problem(given.problem, given.commands)
        source = read_source(given.file or workspace.latest_attempt(problem))
        with confined(confinement_for(problem, given.sandbox)):
            result, report = judge_showing_progress(problem, source, given, given.case, given.json)
    if given.junit:
        from judge.report.as_json import as_json
        from judge.report.junit import write_junit

        write_junit(given.junit, [(problem.slug, as_json(report.as_shown(result)))])
    report.finish(result)
    if given.save:
        from judge.practice.own_cases import save_failure

        print(screen.printable(save_failure(result)), file=sys.stderr if given.json else sys.stdout)
    return REJECTED if result.failure else ACCEPTED


def judge_showing_progress(
    problem: Problem,
    source: Source,
    given: Given,
    typed: Sequence[str] = (),
    as_object: bool = False,
    is_watching: bool = False,
) -> tuple[Result, Report]:
    """On a terminal, the report may have been begun by the time that this returns."""
    options = Options(given.seed, given.strict, given.stretch, is_awaited=True)
    with closing(screen.StatusLine()) as status:
        result = _verdict(problem, source, options, typed, status.update)

        from judge.cli.reporting import Report

        if is_watching:
            from judge.practice.own_cases import with_saved_cases

            result = with_saved_cases(result, "The key r shows them.")
        report = Report(result, as_object, is_watching, status.update)
        return report.with_its_cause(result), report


def only_case(given: Given) -> str | None:
    """For a command that follows one input."""
    if len(given.case) > 1:
        raise CannotJudge("this command follows one input; give --case once, or use kata run")
    return next(iter(given.case), None)


def confinement_for(problem: Problem, is_wanted: bool) -> Confinement | None:
    if not is_wanted:
        return None
    from judge.system.cache import TESTS, cache_folder

    return sandbox([problem.folder, cache_folder(TESTS)])


def _python_starting(given: Given) -> AbstractContextManager[None]:
    """The worker's start-up and the rest of the judge's take about as long as each other."""
    if given.sandbox or (given.file and given.file.suffix != ".py"):
        return nullcontext()
    from judge.languages.python import program_in

    return ahead.started(program_in)


def _warm_up() -> None:
    """Imports what the report needs while the worker has the other core."""
    with suppress(Exception):  # It will be met again, where it can be reported.
        import_module("judge.cli.reporting")
        screen.warm_up()


def _verdict(
    problem: Problem, source: Source, options: Options, typed: Sequence[str], progress: Progress
) -> Result:
    if typed:
        from judge.catalog.typed_input import read_cases
        from judge.judging.one_input import judge_cases

        cases = [case for each in typed for case in read_cases(problem, each, options.seed)]
        return judge_cases(problem, source, options, cases)
    from judge.judging import judge

    return judge(problem, source, options, progress, meanwhile=Thread(target=_warm_up).start)
