"""The inputs of a class with operations, which are lists of calls."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from judge.model.problem import Span
from judge.model.signature import ARGUMENTS, OPERATIONS, Case

Call = Sequence[Any]
"""A name and then its arguments, such as ("put", 1, 2)."""


def calls_case(calls: Iterable[Call]) -> Case:
    """The first call is the constructor's, under the name of the class."""
    listed = list(calls)
    return {
        OPERATIONS: [call[0] for call in listed],
        ARGUMENTS: [list(call[1:]) for call in listed],
    }


def calls_in(case: Case) -> Iterator[Call]:
    """The reverse of `calls_case`."""
    return ((name, *given) for name, given in zip(case[OPERATIONS], case[ARGUMENTS], strict=True))


def call_bound(most: int) -> Span:
    """It does not count the constructor."""
    return Span("calls", 1, most, lambda case: [len(case[OPERATIONS]) - 1])
