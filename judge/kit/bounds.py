"""A problem's bounds, given as a domain for each parameter, and the tests that follow from them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from judge.kit.calls import call_bound, calls_case
from judge.kit.domains import Dice, Domain, Grid, Leaf, Numbers, check_domain
from judge.model.problem import Family, Rule, Side, Span
from judge.model.signature import Case, Signature
from judge.model.verdict import Group

_MOST_TINY, _LARGEST_TINY, _MOST_LISTED = 500, 12, 4_000
_DENSE, _WIDTHS = 450, (2, 2, 3, 3, 4, 8, 16)
_MOST_LARGE, _ENOUGH_SIZE = 12, 20_000
_TRIES = 40


class Bounds(list[Rule | Span]):
    """The `rules` are whatever else is true of every input. No test or shrinking breaks one."""

    def __init__(
        self,
        signature: Signature,
        domains: Mapping[str, Domain],
        *rules: Rule | Span,
        most_calls: int = 1_000,
    ) -> None:
        """`most_calls` is for a class with operations."""
        _check(signature, domains)
        self._signature, self._calls = signature, Numbers(1, most_calls)
        # Copied, so that two parameters with one domain each reach its extremes.
        self._domains = {name: deepcopy(domain) for name, domain in domains.items()}
        self._rules = rules
        if signature.operations:
            self.append(call_bound(most_calls))
        for name, domain in self._domains.items():
            bounds = domain.bounds(name, partial(self._values, name))
            if isinstance(domain, Grid) and not signature.operations:
                bounds[:2] = (Side(**vars(side), of=name) for side in bounds[:2])
            self.extend(bounds)
        self.extend(rules)

    def tests(
        self,
        examples: Sequence[Case],
        *traps: Family,
        small: int = 6,
        budget_s: float = 1.0,
        without: Collection[str] = (),
    ) -> list[Family]:
        """`small` is the longest list or side in the test of small random inputs."""
        dense = partial(self.dense_inputs, longest=small)
        supplied: list[tuple[str, Group, str, Callable[[Random], Iterable[Case]]]] = [
            ("examples", Group.EXAMPLES, "from the statement", lambda _: examples),
            ("extremes", Group.EDGES, "at one end of a bound", self.extremes),
            ("tiny_inputs", Group.SMALL, "one of the very smallest", self.tiny_inputs),
            ("dense_inputs", Group.SMALL, "small, with few different values", dense),
            ("full_size", Group.LARGE, "a large random one", self.full_size),
        ]
        if unknown := set(without) - {name for name, *_ in supplied}:
            raise TypeError(f"the kit supplies no test called {min(unknown)}")
        kept = [Family(*each, budget_s) for each in supplied if each[0] not in without]
        return sorted([*kept, *traps], key=lambda family: list(Group).index(family.group))

    def extremes(self, rng: Random) -> Iterator[Case]:
        """Each end of each bound, in an input that is otherwise small."""
        parts = [part for domain in self._domains.values() for part in domain.parts]
        if self._signature.operations:
            parts.append(self._calls)
        pins = [{part: part.values[end]} for part in parts for end in (0, -1)]
        drawn = (self._valid_draw(rng, 3, width, pin) for pin in pins for width in (None, 1, 2))
        return _different(filter(None, drawn))

    def tiny_inputs(self, rng: Random) -> Iterator[Case]:
        """Every input of each size while there is room, and then a sample of the next size."""
        room = _MOST_TINY
        for size in range(1, _LARGEST_TINY + 1):
            cases = list(filter(self._keeps_the_rules, islice(self._every(size), _MOST_LISTED)))
            if len(cases) >= room:
                yield from rng.sample(cases, room)
                return
            yield from cases
            room -= len(cases)

    def dense_inputs(self, rng: Random, longest: int = 6) -> Iterator[Case]:
        """With few different values, so that they repeat, touch and match."""
        drawn = (self._valid_draw(rng, longest, rng.choice(_WIDTHS)) for _ in range(4 * _DENSE))
        return islice(_different(filter(None, drawn)), _DENSE)

    def full_size(self, rng: Random) -> Iterator[Case]:
        """As long as the rules allow. The larger they are, the fewer there are."""
        lengths = [each for domain in self._domains.values() for each in domain.lengths]
        if self._signature.operations:
            lengths = [self._calls]
        total = 0
        for width in [2, None, 3] * (_MOST_LARGE // 3):
            for halvings in range(max((each.high for each in lengths), default=1).bit_length()):
                pins: dict[Leaf, Any] = {e: max(e.low, e.high >> halvings) for e in lengths}
                if case := self._valid_draw(rng, 12, width, pins, tries=3):
                    total += self._signature.size(case)
                    yield case
                    break
            if total > _ENOUGH_SIZE and width != 2:
                return

    def _values(self, name: str, case: Case) -> Iterable[Any]:
        return (each.data for each in self._signature.values(case) if each.name == name)

    def _keeps_the_rules(self, case: Case) -> bool:
        return all(rule.holds(case) for rule in self._rules)

    def _valid_draw(
        self,
        rng: Random,
        longest: int,
        width: int | None,
        pinned: dict[Leaf, Any] | None = None,
        tries: int = _TRIES,
    ) -> Case | None:
        for _ in range(tries):
            dice = Dice(rng, longest, width, pinned)
            case = self._draw(dice)
            if not dice.pinned and all(bound.holds(case) for bound in self):
                return case
        return None

    def _draw(self, dice: Dice) -> Case:
        signature = self._signature
        if not signature.operations:
            return {name: self._domains[name].draw(dice) for name in signature.inputs}
        chosen = dice.rng.choices(signature.operations, k=dice.length(self._calls, scale=3))
        return calls_case(
            (call.name, *(self._domains[name].draw(dice) for name in call.parameters))
            for call in [signature.function, *chosen]
        )

    def _every(self, size: int) -> Iterator[Case]:
        signature = self._signature
        if not signature.operations:
            names = list(signature.inputs)
            for values in self._arguments(names, size, width=8):
                yield dict(zip(names, values, strict=True))
            return
        for taken in range(size):
            for given in self._arguments(list(signature.parameters), taken, width=2):
                for calls in self._call_lists(size - taken, self._calls.high):
                    yield calls_case([(signature.name, *given), *calls])

    def _arguments(self, names: Sequence[str], size: int, width: int) -> Iterator[list[Any]]:
        if not names:
            if size == 0:
                yield []
            return
        # The last argument takes all that is left, and each takes at least one.
        least = max(size, 1) if len(names) == 1 else 1
        for taken in range(least, size - len(names) + 2):
            for first in self._domains[names[0]].every(taken, width):
                for others in self._arguments(names[1:], size - taken, width):
                    yield [first, *others]

    def _call_lists(self, size: int, most: int) -> Iterator[list[Sequence[Any]]]:
        """A call counts as one, besides its arguments."""
        if size == 0:
            yield []
        if most == 0:
            return
        for taken in range(size):
            for operation in self._signature.operations:
                for given in self._arguments(list(operation.parameters), taken, width=2):
                    for others in self._call_lists(size - taken - 1, most - 1):
                        yield [(operation.name, *given), *others]


def _check(signature: Signature, domains: Mapping[str, Domain]) -> None:
    if not isinstance(signature, Signature) or not isinstance(domains, Mapping):
        raise TypeError('write Bounds(signature, {"name": domain, ...}), and then any rules')
    declared = list(signature.inputs.items())
    declared += (each for call in signature.operations for each in call.parameters.items())
    if unknown := domains.keys() - dict(declared).keys():
        raise TypeError(f"{signature.name} has no parameter {min(unknown)}")
    for name, kind in declared:
        if name not in domains:
            raise TypeError(f"give a domain for the parameter {name}")
        check_domain(domains[name])
        if not domains[name].fits(kind):
            raise TypeError(f"{name} is {kind.in_words()}, so give it a domain of that type")


def _different(cases: Iterable[Case]) -> Iterator[Case]:
    seen = set()
    for case in cases:
        if (text := repr(case)) not in seen:
            seen.add(text)
            yield case
