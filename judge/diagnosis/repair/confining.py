"""Running an edited copy, which may do what its author never asked for, so that it does no harm.

Every edited copy is run through `open_copy`.
"""

from contextlib import AbstractContextManager
from pathlib import Path

from judge.judging.worker import Worker, open_worker
from judge.languages.dialect import dialect_of
from judge.model.program import Language, Prepare, Program, Source
from judge.model.signature import Signature
from judge.model.submission import Submission
from judge.system.process import seccomp
from judge.system.process.confinement import confinement

CANNOT_CONFINE = (
    "The judge did not search for the line at fault. It would have to run edited copies of your "
    "code, and here it cannot keep them away from your files and the network. It can on Linux "
    "with libseccomp or with --sandbox, and on any system for Python or with Node 20."
)
DOES_NOT_RUN_CONFINED = (
    "The judge did not search for the line at fault, since a copy of your code does not run as the "
    "file itself does. A copy may not write a file, start a process or use the network."
)


class NotSearched(Exception):
    """Its message tells the learner why."""


def can_confine(language: Language) -> bool:
    return bool(confinement().wraps or seccomp.working_filter() or dialect_of(language).guard())


def open_copy(
    submission: Submission, text: str, prepare: Prepare | None = None
) -> AbstractContextManager[Worker]:
    language = submission.language
    if not can_confine(language):
        raise NotSearched(CANNOT_CONFINE)
    guard, build = dialect_of(language).guard(), prepare or language.prepare

    def confined(source: Source, signature: Signature, folder: Path) -> Program:
        program = build(source, signature, folder)
        # The sandbox does the filter's job, and could not be set up under it.
        if not confinement().wraps:
            program = program._replace(on_start=seccomp.working_filter())
        return guard(program) if guard else program

    return open_worker(submission.with_text(text), confined)
