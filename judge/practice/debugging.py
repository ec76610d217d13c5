"""Choosing an input to follow, and putting it under a debugger."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from judge.catalog.hidden_tests import hidden_test, reference_solver
from judge.catalog.typed_input import read_case
from judge.diagnosis import diagnose, diagnose_as_usual
from judge.judging import Progress, judge
from judge.judging.batches import failure_in
from judge.judging.one_input import judge_case
from judge.judging.worker import left_in_place
from judge.languages import module_of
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


class ChosenInput(NamedTuple):
    about: str
    calls: Sequence[Case]
    """Those before the last leave the state that makes it fail."""
    expected: Any


def choose_input(
    problem: Problem,
    source: Source,
    seed: str,
    typed: str | None,
    progress: Progress,
    finds_the_line: bool = False,
) -> tuple[Result, ChosenInput | None]:
    """There is none for a file that does not load."""
    options, about = Options(seed, score=False), "The input that you gave:"
    case = read_case(problem, typed, seed) if typed is not None else None
    if case is None:
        result = judge(problem, source, options, progress)
        if finds_the_line and may_be_shown_the_line(History(), result):
            result = diagnose_as_usual(result, progress)
        else:
            result = diagnose(result, progress).with_diagnosis(reason=None)
        if failure := result.failure:
            if not failure.case:
                return result, None
            about = "Smallest failing input:" if result.shrunk else "The input that fails:"
            return result, ChosenInput(about, [*failure.earlier, failure.case], failure.expected)
        about = "It passes every test, so this is the first example. --case gives another."
        case = hidden_test(problem, problem.families[0], seed).cases[0]
    result = judge_case(problem, source, options, case)
    if result.failure and not result.failure.case:
        return result, None
    if finds_the_line and result.verdict in (Verdict.WA, Verdict.RE):
        whole = judge(problem, source, options, progress)
        if may_be_shown_the_line(History(), whole):
            result = result._replace(diagnosis=diagnose_as_usual(whole, progress).diagnosis)
    return result, ChosenInput(about, [case], next(reference_solver(problem)([case])))


def step_through(submission: Submission, chosen: ChosenInput, say: Callable[[str], None]) -> None:
    """For a language that `runs_in_process`."""
    problem, case = submission.problem, chosen.calls[-1]
    reply = module_of(submission.language, "debugging").step_through(submission, chosen.calls, say)
    if reply:
        reply = left_in_place(problem.signature, case, reply)
        failure = failure_in(problem, case, chosen.expected, reply)
        say(f"The call has ended. {failure.message if failure else 'Its answer is right.'}")


def write_program(result: Result, chosen: ChosenInput) -> tuple[Path, Mapping[str, Sequence[str]]]:
    """Into a new folder, so that nothing is overwritten. It gives the commands too."""
    submission, signature = result.submission, result.problem.signature
    language = submission.language
    calls = language.snippet(signature, result.form, chosen.calls, chosen.expected)
    writer = module_of(language, "debugging")
    files, steps = writer.program(submission.without_snippets, signature, result.form, calls)
    parent = workspace.folder() / "debugging"
    names = (parent / f"{result.problem.slug}_{language.name}_{number}" for number in count(1))
    folder = next(each for each in names if not each.exists() or _holds(each, files))
    folder.mkdir(parents=True, exist_ok=True)
    write(folder, files)
    first = next(iter(steps))
    return folder, {**steps, first: [f"cd {shlex.quote(str(folder))}", *steps[first]]}


def _holds(folder: Path, files: Mapping[str, str]) -> bool:
    return all(
        (folder / n).is_file() and (folder / n).read_bytes() == text.encode(errors="replace")
        for n, text in files.items()
    )
