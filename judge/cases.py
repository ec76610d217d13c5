"""Generating a problem's hidden cases from a seed, and their right answers."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

from judge.catalog import load_module
from judge.model.problem import Family, Problem
from judge.model.signature import Case, Signature

DEFAULT_SEED = "gridkata"

Solver = Callable[[Sequence[Case]], Iterator[Any]]


def generate(problem: Problem, family: Family, seed: str) -> list[Case]:
    """Each family is seeded apart, so a change to one leaves the others as they were."""
    rng = Random(f"{seed}/{problem.slug}/{family.name}".encode(errors="backslashreplace"))
    witnesses = [
        mistake.witness
        for mistake in problem.mistakes
        if mistake.witness and mistake.test == family.name
    ]
    return [*witnesses, *family.generate(rng)]


def fingerprint(problem: Problem) -> str:
    import hashlib

    cases = {family.name: generate(problem, family, DEFAULT_SEED) for family in problem.families}
    return hashlib.sha256(json.dumps(cases, sort_keys=True).encode()).hexdigest()[:16]


def trusted_solver(path: Path, signature: Signature) -> Solver:
    """Run one of a problem's own solutions in this process, on copies of the cases."""
    module = load_module(path)

    def solve(case: Case) -> Any:
        arguments = [case[name] for name in signature.parameters]
        if signature.method is None:
            return getattr(module.Solution(), signature.name)(*arguments)
        method = getattr(getattr(module, signature.name)(*arguments), signature.method.name)
        return list(map(method, case[signature.method.feed]))

    def solve_each(cases: Sequence[Case]) -> Iterator[Any]:
        yield from map(solve, json.loads(json.dumps(cases)))

    return solve_each


def reference_solver(problem: Problem) -> Solver:
    return trusted_solver(problem.folder / "reference.py", problem.signature)
