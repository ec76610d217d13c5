"""Judging one submission."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from judge.judging.worker import open_worker
from judge.languages import language_of
from judge.model.problem import Problem
from judge.model.program import Source
from judge.model.submission import Options, Submission
from judge.system.process.confinement import confinement

if TYPE_CHECKING:
    from judge.model.result import Result

Progress = Callable[[str], None]


def submit(problem: Problem, source: Source, options: Options) -> Submission:
    language = language_of(source.path)
    # A sandbox hides the file's folder, so there even a harness that could must be given them.
    if not source.companions and (
        confinement().is_for_untrusted_code or not language.finds_its_parts
    ):
        from judge.languages.companions import with_companions_on_disk

        source = with_companions_on_disk(source)
    return Submission(problem, source, language, options)


def judge(
    problem: Problem,
    source: Source,
    options: Options,
    progress: Progress = lambda _: None,
    meanwhile: Callable[[], None] = lambda: None,
) -> Result:
    """`meanwhile` may start other work, which by then cannot disturb the timing of the machine."""
    submission = submit(problem, source, options)
    progress(f"building {source.path.name}")
    with open_worker(submission) as worker:
        from judge.judging.suite import Suite  # Imported while the worker starts.

        suite = Suite(submission, worker)
        meanwhile()
        result = suite.run(progress)
    if result.failure and not result.failure.case:  # It does not load.
        return result
    from judge.judging.notes import notes_on_checks

    return result._replace(notes=[*result.notes, *notes_on_checks(submission, worker.form)])
