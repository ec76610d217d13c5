"""Small valid inputs that a problem's tests lack, made by changing the ones that they have."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from judge.catalog.hidden_tests import reference_solver
from judge.catalog.solutions import trusted_solver, within
from judge.model.problem import Problem
from judge.model.signature import Case
from judge.model.types import CHAR, STRING, Type, is_rectangle, list_of

_TRIES, _MOST_CHANGES, _ROOM_TO_GROW = 1_500, 6, 30
_LIMIT_S = 0.1


def other_inputs(problem: Problem, tested: Sequence[Case], rng: Random) -> Iterator[Case]:
    """Only those on which the reference and the brute force agree."""
    signature = problem.signature
    brute = trusted_solver(problem.folder / "brute.py", signature)
    largest = min(map(signature.size, tested)) + _ROOM_TO_GROW
    parents = [case for case in tested if signature.size(case) <= largest]
    seen, mutator = set(map(repr, tested)), _Mutator(problem, parents, rng)
    for _ in range(_TRIES):
        case = rng.choice(parents)
        for _ in range(rng.randint(1, _MOST_CHANGES)):
            case = mutator.changed(case)
        if repr(case) in seen or signature.size(case) > largest:
            continue
        seen.add(repr(case))
        try:  # The author may have left a bound unsaid, so any of their code can fail here.
            with within(_LIMIT_S):
                if problem.objection(case):
                    continue
                answers = next(reference_solver(problem)([case])), next(brute([case]))
        except Exception:
            continue
        if problem.is_right(case, *answers):
            parents.append(case)
            yield case


class _Mutator:
    """It keeps to the letters, and the range of numbers, that the tests use for a parameter."""

    def __init__(self, problem: Problem, cases: Sequence[Case], rng: Random) -> None:
        self._signature, self._rng = problem.signature, rng
        self._leaves: dict[str, list[Any]] = {}
        for name, declared, data in (v for case in cases for v in self._signature.values(case)):
            leaves = declared.leaves(data)
            if declared.leaf == STRING:
                leaves = (letter for text in leaves for letter in text)
            self._leaves.setdefault(name, []).extend(leaves)

    def changed(self, case: Case) -> Case:
        signature, values = self._signature, self._signature.values(case)
        if signature.operations and (not values or self._rng.random() < 0.5):
            first, *calls = zip(*(case[key] for key in signature.keys), strict=True)
            columns = zip(first, *self._resized(calls), strict=True)
            return dict(zip(signature.keys, map(list, columns), strict=True))
        if not values:
            return case
        place, data = self._rng.randrange(len(values)), [each.data for each in values]
        name, declared, _ = values[place]
        data[place] = self._changed(declared, data[place], self._leaves[name])
        return signature.with_values(case, data)

    def _changed(self, declared: Type, data: Any, leaves: Sequence[Any]) -> Any:
        rng = self._rng
        if declared == STRING:
            letters = self._changed(list_of(CHAR), list(data), leaves)
            return "".join(letters)
        if not declared.item:
            leaf = rng.choice(leaves)
            if type(leaf) is int and rng.random() < 0.3:
                return min(max(leaf + rng.choice([-1, 1]), min(leaves)), max(leaves))
            return leaf
        if not data:
            return data
        if declared.is_cell or rng.random() < 0.6:
            place = rng.randrange(len(data))
            if declared.is_grid and is_rectangle(data):
                item = data[place].copy()
                item[rng.randrange(len(item))] = rng.choice(leaves)
            else:
                item = self._changed(declared.item, data[place], leaves)
            return [*data[:place], item, *data[place + 1 :]]
        if declared.is_grid and is_rectangle(data) and rng.random() < 0.5:
            columns = self._resized(list(zip(*data, strict=True)))
            return list(map(list, zip(*columns, strict=True)))
        return self._resized(data)

    def _resized(self, items: list[Any]) -> list[Any]:
        """With one item dropped, or repeated somewhere."""
        if not items:
            return items
        place = self._rng.randrange(len(items))
        if len(items) > 1 and self._rng.random() < 0.4:
            return items[:place] + items[place + 1 :]
        return [*items[:place], self._rng.choice(items), *items[place:]]
