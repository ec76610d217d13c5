"""Running one of a problem's own solutions, in the judge's process."""

import json
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from judge.catalog.files import load_module
from judge.catalog.places import place_in_own_problem
from judge.model.errors import CannotJudge
from judge.model.signature import Case, Signature

Solver = Callable[[Sequence[Case]], Iterator[Any]]

_STACK_BYTES = 250 * 2**20
_going_deep = threading.Lock()


def trusted_solver(path: Path, signature: Signature) -> Solver:
    module = load_module(path)
    has_class = hasattr(module, "Solution") and not signature.method
    if not hasattr(module.Solution if has_class else module, signature.name):
        raise CannotJudge(f"{path} has no {signature.name}; name it as the signature does")

    def solve(case: Case) -> Any:
        case = _as_data(case)
        arguments = [case[name] for name in signature.parameters]
        if signature.method:
            method = getattr(getattr(module, signature.name)(*arguments), signature.method.name)
            return list(map(method, case[signature.method.feed]))
        answer = getattr(module.Solution() if has_class else module, signature.name)(*arguments)
        return _as_data(case[signature.in_place] if signature.in_place else answer)

    def solve_each(cases: Sequence[Case]) -> Iterator[Any]:
        for case in cases:
            try:
                answer = solve(case)
            except RecursionError:
                answer = _on_a_deep_stack(solve, case, signature.deepest)
            except TypeError as error:
                if place_in_own_problem(error):  # That line says more.
                    raise
                raise CannotJudge(
                    f"{path} does not fit the signature: {error}; mend one or the other"
                ) from error
            yield answer

    return solve_each


def _as_data(value: Any) -> Any:
    """A copy, with lists for tuples."""
    return json.loads(json.dumps(value))


def _on_a_deep_stack(solve: Callable[[Case], Any], case: Case, depth: int) -> Any:
    from concurrent.futures import ThreadPoolExecutor

    with _going_deep:
        limit, stack_bytes = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES)
        sys.setrecursionlimit(limit + 4 * depth)
        try:
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(solve, case).result()
        finally:
            sys.setrecursionlimit(limit)
            threading.stack_size(stack_bytes)
