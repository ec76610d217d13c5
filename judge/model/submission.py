"""All that a run needs. It is worked out once, and handed down."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from judge.model.program import Language, Source
from judge.model.verdict import BY_ANSWERS, Group

if TYPE_CHECKING:  # The command line needs the options before it has started a worker.
    from judge.model.problem import Problem

DEFAULT_SEED = "gridkata"


class Options(NamedTuple):
    seed: str = DEFAULT_SEED
    strict: bool = False
    stretch: bool = False
    pace: float | None = None
    """The one that limits are set for, in place of the one that the machine remembers."""
    score: bool = True
    """If false, judging stops at the first failure: the verdict is the same, the score is not."""
    is_awaited: bool = False
    """Whether someone is waiting, who would rather lose some of a failing score than wait long."""
    scoring: int = BY_ANSWERS
    weights: tuple[tuple[Group, float], ...] = ()
    """For groups whose share of the score is not the usual one."""


class Submission(NamedTuple):
    problem: Problem
    source: Source
    language: Language
    options: Options

    @property
    def without_snippets(self) -> Source:
        """A snippet fails by design and may leave state behind, so one pasted in is never run."""
        return self.source._replace(text=self.language.without_snippets(self))

    def with_text(self, text: str) -> Submission:
        return self._replace(source=self.source._replace(text=text))
