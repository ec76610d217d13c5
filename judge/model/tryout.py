"""What `kata run` found: how a file did on the examples and on the learner's own cases."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.model.result import Failure, Note
from judge.model.signature import Case
from judge.model.submission import Submission


class Tried(NamedTuple):
    label: str
    """Where the case is from, such as "Example 2"."""
    case: Case
    expected: Any = None
    is_known: bool = True
    """False for a case whose right answer a hand-out does not have."""
    got: Any = None
    failure: Failure | None = None
    printed: str = ""


class Tryout(NamedTuple):
    submission: Submission
    cases: Sequence[Tried]
    notes: Sequence[Note] = ()

    @property
    def failed(self) -> list[Tried]:
        return [each for each in self.cases if each.failure]

    @property
    def refusal(self) -> Failure | None:
        """Why no case could be run, if the file does not load."""
        failure = self.cases[0].failure if self.cases else None
        return failure if failure and not failure.case else None
