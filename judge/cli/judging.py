"""The command that judges a file."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from judge import __version__
from judge.cli import arguments
from judge.cli.parser import ACCEPTED, REJECTED, Args, argument, command, flag
from judge.languages import default_language, language_at
from judge.model.submission import Options
from judge.report import screen
from judge.system.process import ahead, sandbox
from judge.system.process.confinement import confined

if TYPE_CHECKING:
    from judge.judging import Progress
    from judge.model.problem import Problem
    from judge.model.program import Source
    from judge.model.result import Result


@command(
    "",
    arguments.PROBLEM,
    arguments.FILE,
    arguments.JSON,
    arguments.CASE,
    flag("--save", "add the failing input to your own cases, which kata run runs"),
    arguments.SEED,
    arguments.STRICT,
    arguments.STRETCH,
    arguments.SANDBOX,
    argument("--junit", "also write the result as JUnit XML", metavar="FILE", type=Path),
    argument("--version", "print the version", action="version", version=f"gridkata {__version__}"),
    examples=[
        "word_search_ii mysolution.py",
        "212 --json",
        "word_search --case \"board=['ab', 'cd'], word='abd'\"",
    ],
)
def judge_file(args: Args) -> int:
    """Judge a solution against a problem's hidden tests.

    With no arguments, it lists the problems and suggests the next one.
    """
    with _worker_starting(args):
        from judge.catalog import find_problem
        from judge.practice import workspace
        from judge.system.source import read_source

        problem = find_problem(args.problem, args.commands)
        source = read_source(args.file or workspace.latest_attempt(problem))
        options = Options(args.seed, args.strict, args.stretch, is_awaited=True)
        with working_on(problem, args.sandbox) as progress:
            result = _verdict(problem, source, options, args.case, progress)

            from judge.cli.reporting import Report

            report = Report(result, progress, as_json=args.json)
    if args.junit:
        from judge.report.as_json import as_json
        from judge.report.junit import write_junit

        write_junit(args.junit, [(problem.slug, as_json(report.as_shown))])
    report.finish()
    if args.save:
        from judge.practice.own_cases import save_failure

        said = screen.printable(save_failure(report.result))
        print(said, file=sys.stderr if args.json else sys.stdout)
    return REJECTED if result.failure else ACCEPTED


@contextmanager
def working_on(problem: Problem, is_sandboxed: bool = False) -> Iterator[Progress]:
    """Code is run inside this block, with a status line that says how far the work has got."""
    confinement = None
    if is_sandboxed:
        from judge.system.cache import TESTS, cache_folder

        confinement = sandbox([problem.folder, cache_folder(TESTS)])
    with confined(confinement), closing(screen.StatusLine()) as status:
        yield status.update


def _worker_starting(args: Args) -> AbstractContextManager[None]:
    """The worker's start-up and the rest of the judge's take about as long as each other."""
    language = language_at(args.file) if args.file else default_language()
    if language and language.start_ahead and not args.sandbox:
        return ahead.started(language.start_ahead)
    return nullcontext()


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


def _warm_up() -> None:
    """Imports what the report needs while the worker has the other core."""
    with suppress(Exception):  # It will be met again, where it can be reported.
        import_module("judge.cli.reporting")
        screen.warm_up()
