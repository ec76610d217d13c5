"""What judging found. Every report is drawn from one Result."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from judge.model.diagnosis import Diagnosis, Repair
from judge.model.problem import Family, Mistake, Problem, Trace
from judge.model.program import STACK_OVERFLOW, Form, Frame, Reply, Source
from judge.model.signature import Case
from judge.model.spelling import counted
from judge.model.submission import Submission
from judge.model.verdict import Group, Points, Verdict, total_score


class Failure(NamedTuple):
    verdict: Verdict
    kind: str
    """Equal for failures that are alike."""
    message: str
    case: Case | None = None
    expected: Any = None
    got: Any = None
    frames: Sequence[Frame] = ()
    printed: str = ""
    earlier: Sequence[Case] = ()
    """The calls that must come first, if the case alone is answered rightly."""
    values: Mapping[str, str] = MappingProxyType({})
    """What the names in the line of a crash held."""

    @property
    def line(self) -> int | None:
        return self.frames[-1].line if self.frames else None

    def is_like(self, other: Failure) -> bool:
        """Whether both fail in the same way. An overflow may strike on any line."""
        same_line = self.kind == STACK_OVERFLOW or self.line == other.line
        return (self.verdict, self.kind) == (other.verdict, other.kind) and same_line


class Timing(NamedTuple):
    """The best times of a submission on the two halves of a Pair."""

    provoking_s: float
    control_s: float
    was_stopped: bool = False
    """If so, `provoking_s` is only what it had used by then."""
    is_close: bool = False
    """Whether it was timed often enough to rule out noise."""

    @property
    def ratio(self) -> float:
        return self.provoking_s / max(self.control_s, 1e-6)


class Outcome(NamedTuple):
    """How one test went."""

    family: Family
    verdict: Verdict
    limit_s: float
    cpu_s: float = 0.0
    calls: int = 0
    passed: int = 0
    """The calls before the first that failed."""
    failure: Failure | None = None
    replies: Sequence[Reply] = ()
    """All that came, even after a wrong one, unless they were long."""
    are_right: Sequence[bool] = ()
    """Whether each call was right, as far as the score counts them."""
    timings: Sequence[Timing] = ()
    """Of its pairs."""


class OneCall(NamedTuple):
    case: Case
    got: Any
    printed: str


class Note(NamedTuple):
    id: str
    text: str


def by_group(outcomes: Sequence[Outcome]) -> dict[Group, list[Outcome]]:
    groups: dict[Group, list[Outcome]] = {}
    for outcome in outcomes:
        groups.setdefault(outcome.family.group, []).append(outcome)
    return groups


class Result(NamedTuple):
    submission: Submission
    outcomes: Sequence[Outcome]
    failure: Failure | None
    """The first failure in test order."""
    notes: Sequence[Note] = ()
    shrunk: bool = False
    """Whether `failure` is on a smaller input than the one in its test."""
    diagnosis: Diagnosis = Diagnosis()
    trace: Trace | None = None
    """A path on the board that shows what is wrong with the answer."""
    snippet: str = ""
    """Code that repeats the failure, in the submission's language."""
    one_call: OneCall | None = None
    """Set if one given input was run in place of the hidden tests."""
    of_each_case: Sequence[Result] = ()
    """Set if several were given."""
    form: Form = MappingProxyType({})
    """How the submission is called."""
    symptom: str = ""
    """Why the answer is wrong, told from the answer alone."""
    deadline: float = math.inf
    """When diagnosis must stop, by time.monotonic(), since someone is waiting."""
    reference_cpu_s: float | None = None
    points: Mapping[Group, Points] = MappingProxyType({})

    @property
    def problem(self) -> Problem:
        return self.submission.problem

    @property
    def source(self) -> Source:
        return self.submission.source

    @property
    def mistake(self) -> Mistake | None:
        return self.diagnosis.mistake

    @property
    def repair(self) -> Repair | None:
        return self.diagnosis.repair

    @property
    def was_searched(self) -> bool:
        return self.diagnosis.searched_s > 0

    def with_diagnosis(self, **found: Any) -> Result:
        """With these parts of its diagnosis replaced."""
        return self._replace(diagnosis=self.diagnosis._replace(**found))

    @property
    def verdict(self) -> Verdict:
        return self.failure.verdict if self.failure else Verdict.AC

    @property
    def cpu_s(self) -> float:
        """On the tests that every submission gets, so that two can be compared."""
        return sum(each.cpu_s for each in self.outcomes if not each.family.is_for_capacity)

    @property
    def message(self) -> str:
        if self.failure:
            return self.failure.message
        if self.of_each_case:
            count = len(self.outcomes)
            return f"It is right on these {count} inputs. It may still fail the hidden tests."
        if self.one_call:
            cpu_s = self.outcomes[0].cpu_s
            return (
                f"It is right on this input, in {cpu_s:.2f} s. It may still fail the hidden tests."
            )
        calls = sum(outcome.calls for outcome in self.outcomes)
        tests = f"All {len(self.outcomes)} tests" if len(self.outcomes) > 1 else "Its one test"
        passed = f"{tests} passed, {counted(calls, 'input')} in all."
        if not self.reference_cpu_s:
            return passed
        used = f"It used {self.cpu_s:.2f} s of CPU time"
        ratio = float(f"{self.cpu_s / self.reference_cpu_s:.2g}")
        times = f"about {ratio if ratio < 10 else round(ratio)} times the Python reference's"
        return f"{passed} {used}, {times} {self.reference_cpu_s:.2f} s."

    @property
    def printed(self) -> str:
        """What the call that is shown printed."""
        shown = self.one_call or self.failure
        return shown.printed if shown else ""

    @property
    def may_have_a_repair(self) -> bool:
        """Whether it failed on an input, for another reason than being too slow."""
        test, failure = self.failed_test, self.failure
        if not test or not failure or not failure.case or self.one_call:
            return False
        if test.family.is_for_capacity:  # Only an edit that breaks the count of nodes would pass.
            return False
        is_small = test.family.group.is_small
        return self.verdict in (Verdict.WA, Verdict.RE) or (is_small and not self.mistake)

    @property
    def failed_test(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.failure), None)

    @property
    def groups(self) -> dict[Group, list[Verdict]]:
        grouped = by_group(self.outcomes).items()
        return {group: [each.verdict for each in tests] for group, tests in grouped}

    @property
    def score(self) -> int:
        return total_score(self.points, self.failure is None)
