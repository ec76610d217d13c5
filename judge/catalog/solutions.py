"""Running one of a problem's own solutions, in the judge's process."""

import json
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from judge.catalog.files import load_module
from judge.catalog.own import place_in_own_problem
from judge.model.errors import CannotJudge
from judge.model.signature import Case, MethodCall, Signature
from judge.system.process.confinement import deep_stack_bytes

Solver = Callable[[Sequence[Case]], Iterator[Any]]

_going_deep = threading.Lock()


def trusted_solver(path: Path, signature: Signature, forgetful: bool = False) -> Solver:
    """If `forgetful`, the file is run again for each case, so that nothing outlives one."""
    loaded = load_module(path)
    has_class = hasattr(loaded, "Solution") and not signature.is_class
    if not hasattr(loaded.Solution if has_class else loaded, signature.name):
        raise CannotJudge(f"{path} has no {signature.name}; name it as the signature does")
    for method in signature.methods:
        if not hasattr(getattr(loaded, signature.name), method.name):
            raise CannotJudge(f"{path} has no {method.name}; name it as the signature does")

    def solve(case: Case) -> Any:
        case, module = _as_data(case), load_module(path) if forgetful else loaded
        entry = getattr(module.Solution() if has_class else module, signature.name)
        if signature.operations:
            first, *calls = signature.calls(case)
            return [None, *_answers(entry(*first.arguments), calls)]
        answer = entry(*(case[name] for name in signature.parameters))
        if signature.method and not signature.returns.item:  # A long stream, kept quick.
            return list(map(getattr(answer, signature.method.name), case[signature.method.feed]))
        if signature.method:
            return list(_answers(answer, signature.calls(case)))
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
                    f"{path} does not fit the signature: {error}; fix one or the other"
                ) from error
            yield answer

    return solve_each


@contextmanager
def within(limit_s: float) -> Iterator[None]:
    """Python code in this thread raises TimeoutError once the time is up. It runs slowly here."""
    deadline, earlier = time.monotonic() + limit_s, sys.gettrace()

    def watch(*_: object) -> Any:
        if time.monotonic() > deadline:
            raise TimeoutError
        return watch

    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _answers(instance: object, calls: Iterable[MethodCall]) -> Iterator[Any]:
    """A list is copied at once, since a later call may change it."""
    for method, arguments in calls:
        answer = getattr(instance, method.name)(*arguments)
        if method.returns.item:
            answer = _as_data(answer)
        yield None if method.returns.kind == "void" else answer


def _as_data(value: Any) -> Any:
    """A copy, with lists for tuples."""
    return json.loads(json.dumps(value))


def _on_a_deep_stack(solve: Callable[[Case], Any], case: Case, depth: int) -> Any:
    from concurrent.futures import ThreadPoolExecutor

    with _going_deep:
        limit, stack_bytes = sys.getrecursionlimit(), threading.stack_size(deep_stack_bytes())
        sys.setrecursionlimit(limit + 4 * depth)
        try:
            with ThreadPoolExecutor(1) as thread:
                return thread.submit(solve, case).result()
        finally:
            sys.setrecursionlimit(limit)
            threading.stack_size(stack_bytes)
