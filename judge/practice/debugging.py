"""Putting a failing input under a debugger: pdb for Python, and a small program for the rest."""

import bdb
import pdb
import shlex
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from itertools import count
from pathlib import Path
from types import FrameType
from typing import Any, NamedTuple

from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.typed_input import read_case
from judge.diagnosis import diagnose, diagnose_as_usual
from judge.judging import Progress, judge
from judge.judging.batches import failure_in
from judge.judging.one_input import judge_case
from judge.judging.worker import left_in_place
from judge.languages.python.in_process import Call, file_name, loaded
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.result import Result
from judge.model.signature import Case
from judge.model.submission import Options, Submission
from judge.model.verdict import Verdict
from judge.practice import workspace
from judge.practice.attempts import may_be_shown_the_line
from judge.practice.history import History
from judge.system.disk import write

_DEEPEST = 5_000
"""What the main thread's stack can take under a debugger."""
_COMMANDS = "n runs a line, s steps into a call, p NAME prints a value, c continues, and q quits."


class Chosen(NamedTuple):
    about: str
    calls: Sequence[Case]
    """Those before the last leave the state that makes it fail."""
    expected: Any


def input_to_debug(
    problem: Problem,
    source: Source,
    seed: str,
    typed: str | None,
    progress: Progress,
    finds_the_line: bool = False,
) -> tuple[Result, Chosen | None]:
    """There is none for a file that does not load."""
    options, about = Options(seed, score=False), "The input that you gave:"
    case = read_case(problem, typed, seed) if typed is not None else None
    if case is None:
        result = judge(problem, source, options, progress)
        if finds_the_line and may_be_shown_the_line(History(), result):
            result = diagnose_as_usual(result, progress)
        else:
            result = diagnose(result, progress).finding(reason=None)
        if failure := result.failure:
            about = "Smallest failing input:" if result.shrunk else "The input that fails:"
            calls = failure.case and [*failure.earlier, failure.case]
            return result, Chosen(about, calls, failure.expected) if calls else None
        about = "It passes every test, so this is the first example. --case gives another."
        case = hidden_test(problem, problem.families[0], seed).cases[0]
    result = judge_case(problem, source, options, case)
    if result.failure and not result.failure.case:
        return result, None
    if finds_the_line and result.verdict in (Verdict.WA, Verdict.RE):
        whole = judge(problem, source, options, progress)
        if may_be_shown_the_line(History(), whole):
            result = result._replace(diagnosis=diagnose_as_usual(whole, progress).diagnosis)
    return result, Chosen(about, [case], next(reference_solver(problem)([case])))


def step_through(submission: Submission, chosen: Chosen, say: Callable[[str], None]) -> None:
    """It stops at the file's own breakpoints or, if it has none, as its function begins."""
    debugger = pdb.Pdb(skip=["judge.*"], nosigint=True)
    sys.setrecursionlimit(_DEEPEST)
    sys.breakpointhook = lambda *_, **__: None
    call, (*earlier, case) = loaded(submission), chosen.calls
    for each in earlier:
        call(each)
    if earlier:
        say("The earlier calls that it takes to make this one fail have been made.")
    say(f"In the debugger, {_COMMANDS}")
    sys.breakpointhook = lambda *_, **__: debugger.set_trace(sys._getframe(1))
    if not _has_a_breakpoint(submission):
        sys.setprofile(_stopping_on_entry(submission, debugger))
    try:
        say(_outcome(submission.problem, call, case, chosen.expected))
    except bdb.BdbQuit:
        return
    except Exception as error:
        sys.settrace(None)
        frames = traceback.extract_tb(error.__traceback__)
        line = next((f.lineno for f in reversed(frames) if f.filename == file_name(submission)), 0)
        where = submission.source.with_cells(f"line {line}")
        say(f"It crashed on {where}, where the debugger now stands: {error!r}")
        debugger.reset()
        debugger.interaction(None, error.__traceback__)


def _outcome(problem: Problem, call: Call, case: Case, expected: Any) -> str:
    try:
        reply = call(case)
    finally:
        sys.settrace(None)
        sys.setprofile(None)
    failure = failure_in(problem, case, expected, left_in_place(problem.signature, case, reply))
    return f"The call has ended. {failure.message if failure else 'Its answer is right.'}"


def _has_a_breakpoint(submission: Submission) -> bool:
    from judge.languages.parsing import Tree

    words = Tree(submission.language.grammar, submission.source.text).words()
    return "breakpoint" in words or "set_trace" in words


def _stopping_on_entry(submission: Submission, debugger: pdb.Pdb) -> Callable[..., None]:
    """In a class, that is the first of its code to run."""
    signature, own = submission.problem.signature, file_name(submission)

    def watch(frame: FrameType, event: str, _: object) -> None:
        is_made = frame.f_code.co_name == "__init__" and not signature.is_class
        if event == "call" and frame.f_code.co_filename == own and not is_made:
            sys.setprofile(None)
            debugger.set_trace(frame)

    return watch


def write_program(result: Result, chosen: Chosen) -> tuple[Path, Mapping[str, Sequence[str]]]:
    """Into a new folder, so that nothing is overwritten. It gives the commands too."""
    submission, signature = result.submission, result.problem.signature
    language = submission.language
    calls = language.snippet(signature, result.form, chosen.calls, chosen.expected)
    writer = import_module(f"judge.languages.{language.name}.debugging")
    files, steps = writer.program(submission.without_snippets, signature, result.form, calls)
    shelf = workspace.folder() / "debugging"
    names = (shelf / f"{result.problem.slug}_{language.name}_{number}" for number in count(1))
    folder = next(each for each in names if not each.exists() or _holds(each, files))
    folder.mkdir(parents=True, exist_ok=True)
    write(folder, files)
    first, *others = steps
    return folder, {
        first: [f"cd {shlex.quote(str(folder))}", *steps[first]],
        **{each: steps[each] for each in others},
    }


def _holds(folder: Path, files: Mapping[str, str]) -> bool:
    return all(
        (folder / n).is_file() and (folder / n).read_bytes() == text.encode(errors="replace")
        for n, text in files.items()
    )
