"""Generating a problem's hidden cases from a seed, and their right answers."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from random import Random
from threading import Lock
from typing import Any, NamedTuple

from judge.catalog import cached_tests
from judge.catalog.cached_tests import Solved
from judge.catalog.loading import is_shipped
from judge.catalog.solutions import Solver, trusted_solver, within
from judge.model.boards import with_boards_spelled_out
from judge.model.errors import CannotJudge, place_of
from judge.model.handout import Stored, key_of
from judge.model.problem import Family, Pair, Problem
from judge.model.signature import Case
from judge.model.spelling import spell
from judge.model.submission import DEFAULT_SEED
from judge.model.verdict import Group

MOST_LINES = 30_000
_REFERENCE_LIMIT_S = 0.3


class Part(NamedTuple):
    """Inputs of a test that are run together. They have a control if they came as a Pair."""

    start: int
    stop: int
    control: Sequence[Case] = ()
    about: str = ""
    trifle_s: float = 0.0


def generate(problem: Problem, family: Family, seed: str) -> list[Case]:
    return generate_in_parts(problem, family, seed)[0]


def generate_in_parts(problem: Problem, family: Family, seed: str) -> tuple[list[Case], list[Part]]:
    """Each family is seeded apart, so a change to one leaves the others as they were."""
    rng = Random(f"{seed}/{problem.slug}/{family.name}".encode(errors="backslashreplace"))
    witnesses = [
        mistake.witness
        for mistake in problem.mistakes
        if mistake.witness and mistake.test == family.name
    ]
    made = family.generate(rng)
    is_several = isinstance(made, Iterable) and not isinstance(made, Pair)
    cases: list[Any] = []
    parts: list[Part] = []
    for each in [*witnesses, *(made if is_several else [made])]:
        start = len(cases)
        if isinstance(each, Pair):
            cases += each.provoking
            parts.append(Part(start, len(cases), list(each.control), each.about, each.trifle_s))
            if len(cases) == start or not parts[-1].control:
                raise _broken(problem, family, "a Pair needs inputs in both of its lists")
        else:
            cases.append(each)
            if parts and not parts[-1].control:
                start = parts.pop().start
            parts.append(Part(start, len(cases)))
    if not all(isinstance(case, dict) for case in [*cases, *controls_in(parts)]):
        raise _broken(problem, family, "each case must be a dict, keyed by parameter")
    return cases, parts


def controls_in(parts: Iterable[Part]) -> list[Case]:
    return [case for part in parts for case in part.control]


class Batch:
    """Cases and their right answers, each worked out when it is first wanted and then kept."""

    def __init__(
        self,
        problem: Problem,
        cases: list[Case],
        known: Sequence[Any] = (),
        parts: Sequence[Sequence[Any]] = (),
        once_solved: Callable[[Solved], None] = lambda _: None,
    ) -> None:
        self.cases = cases
        self.parts = [Part(*each) for each in parts] or [Part(0, len(cases))]
        self._problem, self._answers, self._once_solved = problem, list(known), once_solved
        self._lock = Lock()

    @property
    def known(self) -> Sequence[Any]:
        """The answers that have been worked out so far."""
        return self._answers

    def answers(self) -> Iterator[Any]:
        for place, case in enumerate(self.cases):
            with self._lock:
                if place == len(self._answers):
                    self._answers += reference_solver(self._problem)([case])
                    if len(self._answers) == len(self.cases):
                        self._once_solved((self.cases, self._answers, list(map(tuple, self.parts))))
            yield self._answers[place]


@lru_cache(maxsize=256)
def hidden_test(problem: Problem, family: Family, seed: str) -> Batch:
    """Kept, since grading puts a whole class through the same tests."""
    if stored := cached_tests.load(problem, family, seed):
        return Batch(problem, *stored)
    cases, parts = generate_in_parts(problem, family, seed)
    if not is_shipped(problem):
        declared = partial(_as_declared, problem, family)
        cases = list(map(declared, cases))
        parts = [each._replace(control=list(map(declared, each.control))) for each in parts]
    return Batch(problem, cases, (), parts, partial(cached_tests.save, problem, family, seed))


def examples(problem: Problem) -> list[Case]:
    tests = [each for each in problem.families if each.group is Group.EXAMPLES]
    return [case for each in tests for case in hidden_test(problem, each, DEFAULT_SEED).cases]


def fingerprint(problem: Problem) -> str:
    made = {each.name: generate_in_parts(problem, each, DEFAULT_SEED) for each in problem.families}
    cases = {name: [*inputs, *controls_in(parts)] for name, (inputs, parts) in made.items()}
    return hashlib.sha256(json.dumps(cases, sort_keys=True).encode()).hexdigest()[:16]


def model_answer(problem: Problem) -> Path:
    """The solution that passes the stretch tests too, and so gives the expected answers."""
    follow_up = problem.folder / "follow_up.py"
    return follow_up if follow_up.is_file() else problem.folder / "reference.py"


@lru_cache(maxsize=16)
def reference_solver(problem: Problem) -> Solver:
    if problem.handout:
        return lambda cases: (_stored(problem, case).answer for case in cases)
    solve = trusted_solver(model_answer(problem), problem.signature)
    if is_shipped(problem):
        return solve
    return lambda cases: map(partial(_vetted, problem), cases, solve(cases))


def is_valid(problem: Problem, case: Case) -> bool:
    """For an input that the judge has made by changing another.

    A user's own problem may leave a bound unsaid, so its reference must cope with the input too.
    """
    if is_shipped(problem):
        return problem.objection(case) is None
    try:
        with within(_REFERENCE_LIMIT_S):
            return not problem.objection(case) and bool(list(reference_solver(problem)([case])))
    except (Exception, SystemExit):
        return False


def answer_and_work(problem: Problem, case: Case, most_lines: int = MOST_LINES) -> tuple[Any, int]:
    """The right answer, and how many lines the reference runs for it, counted up to a point."""
    if problem.handout:
        return _stored(problem, case)
    solve, lines, earlier = reference_solver(problem), 0, sys.gettrace()

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines >= most_lines:
            sys.settrace(None)
        return count

    sys.settrace(count)
    try:
        return next(solve([case])), lines
    finally:
        sys.settrace(earlier)


def _stored(problem: Problem, case: Case) -> Stored:
    if not problem.handout or not problem.handout.has(case):
        raise CannotJudge(
            "the hand-out does not have the right answer to that input; kata run shows yours"
        )
    return problem.handout.stored[key_of(case)]


def _vetted(problem: Problem, case: Case, answer: Any) -> Any:
    """A slip in the reference must not become everyone's wrong answer."""
    signature = problem.signature
    parts = [(signature.returns, answer)]
    if signature.is_class:
        parts = [(c.method.returns, a) for c, a in zip(signature.calls(case), answer, strict=True)]
    for declared, value in parts:
        if declared.holds(value):
            objection = declared.objection(value)
            wrong = objection and f"an answer that {objection}"
        elif not problem.check and not declared.resembles(value):
            wrong = f"{spell(value, 30)}, which is not {declared.in_words()}"
        else:
            continue
        if wrong:
            raise CannotJudge(f"{model_answer(problem)} gives {wrong}; fix that file")
    return answer


def _as_declared(problem: Problem, family: Family, case: Case) -> Case:
    """An input that some language cannot hold would get right solutions rejected."""
    try:
        case = with_boards_spelled_out(problem.signature, json.loads(json.dumps(case)))
    except (TypeError, ValueError):
        objection = problem.signature.objection(case) or "it is not plain data"
        raise _broken(problem, family, objection) from None
    if unfit := problem.signature.objection(case):
        raise _broken(problem, family, unfit)
    return case


def _broken(problem: Problem, family: Family, why: str) -> CannotJudge:
    path = problem.folder / "problem.py"
    place = place_of(family.generate)
    where = f"{place}," if place.startswith(str(path)) else path
    return CannotJudge(f"{where} gives {family.name} a broken case: {why}; fix that file")
