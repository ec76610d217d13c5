"""Judging one file for one problem, in whichever process or on whichever machine."""

import hashlib
import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from judge import __version__
from judge.catalog import find_problem
from judge.catalog.files import content_digest
from judge.catalog.hidden_tests import hidden_test
from judge.catalog.loading import is_shipped, load_problem
from judge.classroom.feedback import at_each_level
from judge.classroom.store import Record
from judge.diagnosis import diagnose, search_allowance_s
from judge.judging import judge
from judge.judging.trial import try_the_starter
from judge.languages import is_starter, language_named, language_of
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import SLOWED, Source
from judge.model.result import Result
from judge.model.submission import Options
from judge.model.verdict import Group, Verdict
from judge.report.as_json import as_json
from judge.report.screen import printable
from judge.system.places import PACKAGE
from judge.system.process import sandbox
from judge.system.process.confinement import Confinement, confined

_STAND_IN = "submitted_file"


@dataclass(frozen=True)
class Job:
    problem: str | Path
    """The slug of a shipped one, or the folder of the instructor's own."""
    source: Source
    options: Options
    hidden: tuple[Path, ...] | None
    """What the sandbox must hide, or None to run without one."""
    finds_the_line: bool = False
    version: str = __version__

    def key(self, problem_digest: str) -> str:
        """Equal for jobs that must have the same result."""
        source = self.source.path.name, self.source.text, self.source.companions
        inputs = source, repr(self.options), self.hidden is None, self.finds_the_line
        everything = json.dumps([inputs, problem_digest, judge_digest()])
        return hashlib.sha256(everything.encode()).hexdigest()[:32]


def without_its_name(source: Source) -> Source:
    """So that files which differ only in their names are one job."""
    stem = source.path.name.partition(".")[0]
    if any(stem in text for _, text in source.companions):  # One of them may import it.
        return source
    suffix = language_of(source.path).suffixes[0]
    return source._replace(path=source.path.with_name(f"{_STAND_IN}{suffix}"))


def with_its_name(text: str, source: Source) -> str:
    """A text from a record, which may have the stand-in for this file's name."""
    return text.replace(without_its_name(source).path.name, printable(source.path.name))


@cache
def judge_digest() -> str:
    """Changes with the judge's own code, so that a fix there causes a regrade."""
    return content_digest(PACKAGE, [PACKAGE / "problems"])[:16]


def problem_digest(problem: Problem, options: Options, skipping: Collection[Path]) -> str:
    """An instructor's own problem may draw on any file, so its tests themselves are counted in."""
    digest = content_digest(problem.folder, [path.resolve() for path in skipping])
    if is_shipped(problem):
        return digest
    batches = (hidden_test(problem, each, options.seed) for each in problem.tests(options.stretch))
    tests = [(batch.cases, list(batch.answers())) for batch in batches]
    return hashlib.sha256(json.dumps([digest, tests]).encode()).hexdigest()


def run_job(job: Job) -> Record:
    """Any exception is the judge's fault, and never the student's."""
    if job.version != __version__:
        raise CannotJudge(f"a worker has gridkata {__version__}; install {job.version} there")
    problem, source = _problem(job.problem), job.source
    with confined(_confinement(job.hidden)):
        _prove_that_it_runs(language_of(source.path).name, problem, job.hidden)
        result = judged(problem, source, job.options, job.finds_the_line)
    return {
        **as_json(result),
        "feedback": at_each_level(result),
        "lines": _wrong_lines(result),
        "is_near_a_limit": _is_near_a_limit(result),
    }


def judged(problem: Problem, source: Source, options: Options, finds_the_line: bool) -> Result:
    result = judge(problem, source, options)
    search_s = search_allowance_s(result.submission.language, is_asked_for=False)
    is_wanted = finds_the_line and not is_starter(source, problem.signature)
    return diagnose(result, search_s=search_s if is_wanted else 0)


def _wrong_lines(result: Result) -> list[int]:
    """Not the line on which it crashed or was stopped, which may be innocent."""
    if result.verdict is Verdict.CE and result.failure:
        return [each.line for each in result.failure.frames]
    return [each.line for each in result.diagnosis.blamed]


@cache
def _problem(named: str | Path) -> Problem:
    return load_problem(named) if isinstance(named, Path) else find_problem(named)


@cache
def _confinement(hidden: tuple[Path, ...] | None) -> Confinement | None:
    return None if hidden is None else sandbox(hidden)


@cache
def _prove_that_it_runs(name: str, problem: Problem, _hidden: object) -> None:
    """If the starter cannot even be called, then a crash says nothing about a student's code."""
    try_the_starter(language_named(name), problem)


def _is_near_a_limit(result: Result) -> bool:
    """Whether a busy machine could be to blame for a timeout. Load does not quadruple CPU time."""
    return any(
        each.failure
        and each.verdict is Verdict.TLE
        and each.failure.kind != SLOWED
        and each.family.group is not Group.EXAMPLES
        and 4 * (each.passed + 1) > each.calls
        for each in result.outcomes
    )
