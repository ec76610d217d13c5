"""A problem: its signature, its bounds, its families of cases and its known mistakes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from judge.model.errors import check_function, error_in
from judge.model.handout import LEVELS, Handout
from judge.model.repair import Concern
from judge.model.signature import Case, Signature
from judge.model.spelling import spell
from judge.model.verdict import Group, Verdict

FOLDER_FORMAT = 1
TRIFLE_S = 0.002


@dataclass(frozen=True)
class Rule:
    """Something true of every valid input, worded as the statement words it."""

    text: str
    holds: Callable[[Case], bool]

    def __post_init__(self) -> None:
        check_function(self.holds, "the second argument of a Rule", "case")


@dataclass(frozen=True)
class Span:
    """The range of a quantity. `measure` gives each value that it takes in an input."""

    what: str
    low: int
    high: int
    measure: Callable[[Case], Iterable[int]]

    def __post_init__(self) -> None:
        if not all(isinstance(end, int | float) for end in (self.low, self.high)):
            raise TypeError("write Span(what, low, high, measure), with numbers for low and high")
        check_function(self.measure, "the measure of a Span", "case")

    @property
    def text(self) -> str:
        return f"{self.what}: {self.low:,} to {self.high:,}"

    def holds(self, case: Case) -> bool:
        return all(self.low <= value <= self.high for value in self.values(case))

    def values(self, case: Case) -> list[int]:
        measured = self.measure(case)
        values = list(measured) if isinstance(measured, Iterable) else None
        if values is None or (values and not isinstance(values[0], int | float)):
            raise error_in(
                self.measure,
                f'the measure of "{self.what}" gives {spell(values or measured, 30)}; '
                "it must give a list of numbers, so put a single one in brackets",
            )
        return values


@dataclass(frozen=True)
class Side(Span):
    """The rows or the columns of a parameter, which is therefore a rectangle."""

    of: str


@dataclass(frozen=True)
class Compiled:
    """A budget for the languages other than Python. A Pair does its job better."""

    budget_s: float
    """For C++ on the baseline machine."""
    repeats: int = 1
    """How many times each call is made."""


class Pair(NamedTuple):
    """Inputs of a speed test that provoke a slow mistake, and a control that does not.

    A correct solution takes no longer on the first than on the second.
    """

    provoking: Sequence[Case]
    control: Sequence[Case]
    about: str
    """What the control is. It completes "It took 20 times as long as on ..."."""
    trifle_s: float = TRIFLE_S
    """On the baseline machine, provoking inputs that take no longer pass at any ratio."""


@dataclass(frozen=True)
class Family:
    """One hidden test: a batch of calls under one CPU budget, named for what it exposes."""

    name: str
    group: Group
    about: str
    """What is special about its inputs. It completes "This input is ..."."""
    generate: Callable[[Random], Iterable[Case | Pair]]
    budget_s: float = 1.0
    """CPU seconds on the baseline machine."""
    compiled: Compiled | None = None
    defeats: str | None = None
    """For a stretch test, the file in accepted/ that it is too much for."""
    is_even: bool = False
    """It has no effect. Problems that set it must still load."""
    leeway: int = 1
    """How many times the limit is given to a submission that no Slowdown provokes."""
    beyond_leetcode: bool = False
    """Whether LeetCode is known to accept solutions that are too slow for it."""
    weight: int = 1
    """How many tests of its group it counts as."""
    is_for_capacity: bool = False
    """Whether it looks for an array of a fixed size that is too small. Such a test is costly, so
    it runs last, and only for a file that has passed the others."""
    spares: tuple[str, ...] = ()
    """The languages in which a test of capacity is not run."""

    def __post_init__(self) -> None:
        if not isinstance(self.group, Group) or not isinstance(self.budget_s, int | float):
            raise TypeError("write each test as Family(name, Group.SMALL, about, generate, 1.0)")
        check_function(self.generate, f"the generator of {self.name}", "rng")


class Mistake(NamedTuple):
    """A whole submission that looks right, and what its header declares."""

    path: Path
    title: str
    looks_right: str
    hint: str
    verdict: Verdict
    test: str
    witness: Case | None
    """An input that exposes it, added to its test under every seed."""
    repair: Concern | None = None
    """What an edit that mends it concerns."""

    @property
    def id(self) -> str:
        return self.path.stem


@dataclass(frozen=True)
class Trace:
    caption: str
    cells: Sequence[tuple[int, int]]
    bad_step: int | None = None
    """The place in `cells` of the first that may not be stepped on, or not from the one before."""


@dataclass(frozen=True)
class Flaw:
    """What is wrong with an answer."""

    kind: str
    """Equal for flaws that are alike, so that shrinking keeps to one."""
    message: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Definition:
    """What a problem.py declares."""

    format: int = 1
    """The version of the layout that its folder was written for."""
    title: str
    leetcode: int | None = None
    order: int = 1_000
    """Its place in the teaching order."""
    difficulty: str = ""
    technique: str = ""
    track: str = ""
    """The heading under which `kata` lists it."""
    is_core: bool = False
    gives_way: bool = False
    """For one that ships later than users' own may have: theirs keeps its title and its number."""
    signature: Signature
    bounds: Sequence[Rule | Span]
    """In the order in which they are checked, so each may rely on those before it."""
    families: Sequence[Family]
    fingerprint: str = ""
    """Pins the cases of the default seed. `kata verify` prints the current one."""
    trace: Callable[[Case, Any, Any], Trace | None] = lambda case, expected, got: None
    """A path on the board that shows why the expected answer is right and the other is not."""
    check: Callable[[Case, Any, Any], Flaw | None] | None = None
    """Where many answers are right: judges one of the right type, given the reference's."""
    has_diagonal_steps: bool = False
    """For walking its board by hand, in `kata serve`."""
    blank: str | int | None = None
    """The empty cell of a puzzle that is solved in place. Filling some in makes it simpler."""

    def __post_init__(self) -> None:
        if not isinstance(self.signature, Signature):
            raise TypeError("write the signature as Signature(name, parameters, returns)")
        if not isinstance(self.bounds, Iterable) or any(isinstance(e, list) for e in self.bounds):
            raise TypeError("bounds must be one flat list; write a * before side_bounds(...)")
        if not all(hasattr(each, "holds") for each in self.bounds):
            raise TypeError(
                "write each bound as Span(what, low, high, measure) or Rule(text, holds)"
            )
        if not isinstance(self.families, Iterable) or not all(
            isinstance(each, Family) for each in self.families
        ):
            raise TypeError("families must be a list; write each as Family(name, Group.SMALL, ...)")
        if self.check:
            check_function(self.check, "check", "case", "expected", "got")
        if self.blank is not None and not (
            self.signature.in_place and self.signature.returns.is_grid
        ):
            raise TypeError("blank is for a grid that is solved in place; set in_place, or drop it")


@dataclass(frozen=True, kw_only=True, eq=False)
class Problem(Definition):
    """A definition, with what was found in its folder."""

    folder: Path
    mistakes: Sequence[Mistake]
    handout: Handout | None = None
    """Set if the folder is a hand-out, which has no reference."""

    @property
    def slug(self) -> str:
        return self.folder.name

    def tests(self, stretch: bool = False) -> list[Family]:
        """Those that every submission gets."""
        usual = (each for each in self.families if not each.is_for_capacity)
        return [each for each in usual if stretch or each.group is not Group.STRETCH]

    def capacity_tests(self, language: str) -> list[Family]:
        return [f for f in self.families if f.is_for_capacity and language not in f.spares]

    @property
    def grids(self) -> list[str]:
        """The parameters whose rows must be of one length."""
        return list(dict.fromkeys(bound.of for bound in self.bounds if isinstance(bound, Side)))

    @property
    def backtracks(self) -> bool:
        """Whether different paths must be able to use one cell, which a flood fill need not."""
        return self.has_a_mistake_about(Concern.UNMARK)

    def has_a_mistake_about(self, concern: Concern | None) -> bool:
        if self.handout:
            return concern in self.handout.concerns
        return any(each.repair is concern for each in self.mistakes)

    def reveals(self, level: str) -> bool:
        """Whether feedback may go this far. Only a hand-out sets a limit."""
        return not self.handout or LEVELS.index(self.handout.feedback) >= LEVELS.index(level)

    def is_right(self, case: Case, expected: Any, got: Any) -> bool:
        if got == expected:
            return True
        if not self.signature.is_an_answer(case, got):
            return False
        if self.check:
            return self.check(case, expected, got) is None
        return self.signature.agree(case, expected, got)

    def objection(self, case: Case) -> str | None:
        """Why this input is not valid, or None if it is."""
        if objection := self.signature.objection(case):
            return objection
        for name in self.grids:
            if len(set(map(len, case[name]))) > 1:
                return f"the rows of {name} must be of one length"
        broken = next((bound for bound in self.bounds if not bound.holds(case)), None)
        return f'it breaks the bound "{broken.text}"' if broken else None
