"""Proving that a language's toolchain can build and run a file, which its version does not."""

import os
from pathlib import Path

from judge.judging import judge
from judge.languages.toolchains import SEE_THE_DOCTOR
from judge.model.errors import CannotJudge
from judge.model.problem import Problem
from judge.model.program import Language, Source
from judge.model.submission import Options


def try_the_starter(language: Language, problem: Problem, afresh: bool = False) -> None:
    """If `afresh`, a build in the cache will not do."""
    text = language.starter(problem.signature)
    if afresh:
        text += f"{language.comment} {os.urandom(8).hex()}\n"
    starter = Source(Path(f"starter{language.suffixes[0]}"), text)
    result = judge(problem, starter, Options(score=False))
    if not result.failure or not result.failure.case:
        raise CannotJudge(f"{language.name} does not run here ({result.message}); {SEE_THE_DOCTOR}")
