"""All that a run needs. It is worked out once, and handed down."""

from typing import NamedTuple

from judge.model.problem import Problem
from judge.model.program import Language, Source

DEFAULT_SEED = "gridkata"


class Options(NamedTuple):
    seed: str = DEFAULT_SEED
    strict: bool = False
    stretch: bool = False
    pace: float | None = None
    """The machine's, if it has been measured beforehand. Then every limit is fixed."""
    score: bool = True
    """If false, judging stops at the first failure: the verdict is the same, the score is not."""


class Submission(NamedTuple):
    problem: Problem
    source: Source
    language: Language
    options: Options
