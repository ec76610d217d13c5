"""What a worker is asked, and how its replies are to be taken."""

import json
from collections.abc import Callable, Sequence

from judge.catalog.hidden_tests import reference_solver
from judge.judging.worker.replies import left_in_place
from judge.model.problem import Problem
from judge.model.program import Reply
from judge.model.signature import Case

IsSettled = Callable[[Sequence[Reply]], bool]

_ANY_REPLY_BYTES = 2**18
_BYTES_FOR_A_LETTER, _TIMES_A_RIGHT_REPLY = 8, 4


class WorkerRequest:
    """A line that is answered like one call."""

    calls = 1

    def __init__(self, line: str) -> None:
        self.line = line

    def as_answer(self, place: int, reply: Reply) -> Reply:
        return reply

    def is_oversized(self, place: int, reply_bytes: int) -> bool:
        return False


class BatchRequest(WorkerRequest):
    def __init__(self, problem: Problem, cases: Sequence[Case], repeats: int = 1) -> None:
        self._problem, self._cases, self.calls = problem, cases, len(cases)
        batch = [[case[name] for name in problem.signature.keys] for case in cases]
        line = json.dumps(batch, separators=(",", ":"), check_circular=False)
        super().__init__(f"repeat {repeats}\n{line}" if repeats > 1 else line)

    def as_answer(self, place: int, reply: Reply) -> Reply:
        return left_in_place(self._problem.signature, self._cases[place], reply)

    def is_oversized(self, place: int, reply_bytes: int) -> bool:
        """Such a reply is wrong for certain, and reading it would take many times its size."""
        if reply_bytes <= _ANY_REPLY_BYTES or place >= self.calls:
            return False
        case = self._cases[place]
        letters = self._problem.signature.size(case)
        if reply_bytes <= _ANY_REPLY_BYTES + _BYTES_FOR_A_LETTER * letters:
            return False
        right = json.dumps([case, *reference_solver(self._problem)([case])])
        return reply_bytes > _ANY_REPLY_BYTES + _TIMES_A_RIGHT_REPLY * len(right)
