"""The command line: parsing and printing only."""

import argparse
import io
import json
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from judge import __version__, workspace
from judge.cases import DEFAULT_SEED
from judge.catalog import all_problems, find_problem
from judge.judging import Options, Progress, judge
from judge.languages import all_languages, language_named
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.report import screen
from judge.report.as_json import FORMAT, as_json
from judge.report.terminal import report_lines
from judge.source import read_source
from judge.toolchains import locate, version

ACCEPTED, REJECTED, CANNOT_JUDGE, INTERRUPTED = 0, 1, 2, 130

_EPILOG = """\
other commands:
  kata list                the problems
  kata show PROBLEM        a problem's statement
  kata start PROBLEM       write a starter in solutions/
  kata doctor              the languages, and whether each can run here
  kata verify [PROBLEM]    prove a problem's tests, solutions and time limits

examples:
  kata word_search_ii mysolution.py
  kata 212 --json
  kata word_search --case "board=['ab', 'cd'], word='abd'"

The exit status is 0 if accepted, 1 for any other verdict, 2 if there is no verdict."""


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, epilog: str | None = None) -> None:
        formatter = argparse.RawDescriptionHelpFormatter
        super().__init__(prog, None, description, epilog, [], formatter, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise CannotJudge(f"{message}; see {self.prog} --help")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments) or ["--help"]
    _prepare_process()
    try:
        if words[0] in _COMMANDS:
            return _COMMANDS[words[0]](words[1:])
        return _judge(words)
    except KeyboardInterrupt:
        return _complain("interrupted, so there is no verdict", INTERRUPTED)
    except CannotJudge as error:
        return _complain(str(error))
    except BrokenPipeError:  # As in `kata ... | head`. Nobody is left to tell.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CANNOT_JUDGE
    except OSError as error:
        return _complain(f"the system refused the judge: {error}; mend that and try again")
    except Exception as error:
        return _complain(f"the judge itself failed with {error!r}; please report this bug")


def _prepare_process() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop must clean up as Ctrl-C does.
    for name in "SIGTERM", "SIGHUP":
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _complain(message: str, status: int = CANNOT_JUDGE) -> int:
    print(f"kata: {screen.printable(message)}", file=sys.stderr)
    return status


def _judge(words: list[str]) -> int:
    parser = _Parser("kata", "Judge a solution against a problem's hidden tests.", _EPILOG)
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="its name, title or LeetCode number")
    add("file", metavar="FILE", nargs="?", type=Path, help="default: its latest file in solutions/")
    add("--json", action="store_true", help="print the result as one JSON object")
    add("--case", metavar="INPUT", help="run one input: its values, a file of them, or TEST:NUMBER")
    add("--seed", metavar="TEXT", default=DEFAULT_SEED, help="generate another set of tests")
    add("--strict", action="store_true", help="reject a solution that leaves its input changed")
    add("--stretch", action="store_true", help="add the tests of the interviewer's follow-up")
    add("--version", action="version", version=f"gridkata {__version__}")
    given = parser.parse_intermixed_args(words)

    problem = find_problem(given.problem, tuple(_COMMANDS))
    source = read_source(given.file or workspace.latest_attempt(problem))
    with closing(screen.StatusLine()) as status:
        options = Options(given.seed, given.strict, given.stretch)
        result = _result(problem, source, options, given.case, status.update)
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


def _list(words: list[str]) -> int:
    parser = _Parser("kata list", "List the problems.")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    as_object = parser.parse_args(words).json
    problems = [{"slug": p.slug, "title": p.title, "leetcode": p.leetcode} for p in all_problems()]
    if as_object:
        print(json.dumps({"format": FORMAT, "problems": problems}), flush=True)
    else:
        screen.show(
            [(f"{each['slug']:<24}", "bold"), (f"{each['leetcode'] or '':>5}  {each['title']}", "")]
            for each in problems
        )
    return ACCEPTED


def _show(words: list[str]) -> int:
    parser = _Parser("kata show", "Print a problem's statement.")
    parser.add_argument("problem", metavar="PROBLEM")
    problem = find_problem(parser.parse_args(words).problem)
    print((problem.folder / "README.md").read_text(encoding="utf-8"), end="", flush=True)
    return ACCEPTED


def _start(words: list[str]) -> int:
    parser = _Parser("kata start", "Write a starter in solutions/, never over an existing file.")
    parser.add_argument("problem", metavar="PROBLEM")
    parser.add_argument("--language", metavar="NAME", default="python", help="see kata doctor")
    given = parser.parse_intermixed_args(words)
    problem = find_problem(given.problem)
    path, is_new = workspace.start(problem, language_named(given.language))
    said = f"Wrote {path}." if is_new else f"{path} is already there, and was left as it is."
    screen.show([[(said, "")], [(f"Judge it with: kata {problem.slug} {path}", "")]])
    return ACCEPTED


def _doctor(words: list[str]) -> int:
    parser = _Parser("kata doctor", "List each language's toolchain and its version.")
    parser.add_argument("needed", metavar="LANGUAGE", nargs="*", help="fail unless these can run")
    needed = list(map(language_named, parser.parse_args(words).needed))
    for language in needed or all_languages():
        try:
            found = [f"{locate(tool).name} {version(tool)}" for tool in language.tools]
            state = ", ".join(found) or f"python {sys.version.split()[0]}", "green"
        except CannotJudge as error:
            if needed:
                raise
            state = str(error), "yellow"
        screen.show([[(f"{language.name:<12}", "bold"), state]])
    return ACCEPTED


def _verify(words: list[str]) -> int:
    from judge.verify import verify

    parser = _Parser("kata verify", "Prove problems' tests, solutions and time limits.")
    parser.add_argument("problems", metavar="PROBLEM", nargs="*", help="default: all of them")
    parser.add_argument("--seed", metavar="TEXT", default=DEFAULT_SEED, help="as for judging")
    given = parser.parse_intermixed_args(words)
    faults = 0
    for problem in [find_problem(name) for name in given.problems] or all_problems():
        screen.show([[(problem.slug, "bold")]])
        status = screen.StatusLine()
        for claim in verify(problem, given.seed, status.update):
            status.close()
            mark = ("  FAIL  ", "bold red") if claim.objections else ("  ok    ", "green")
            screen.show([[mark, (claim.text, "")]])
            for objection in claim.objections:
                screen.show([[(f"          {objection}", "")]])
            faults += bool(claim.objections)
    screen.show([[(f"Checks that failed: {faults}." if faults else "Every check holds.", "bold")]])
    return REJECTED if faults else ACCEPTED


_COMMANDS: dict[str, Callable[[list[str]], int]] = {
    "list": _list,
    "show": _show,
    "start": _start,
    "doctor": _doctor,
    "verify": _verify,
}
