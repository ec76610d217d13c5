"""Running one input, the judge's or the learner's own, in place of the hidden tests."""

import ast
import re
import time
from pathlib import Path
from typing import Any

from judge.cases import generate, reference_solver
from judge.checking import Checker, note_change
from judge.crash_site import with_crash_site
from judge.judging import Options, with_signature
from judge.languages import language_of
from judge.limits import limit_s, measure_pace
from judge.model.errors import CannotJudge
from judge.model.problem import Family, Problem
from judge.model.program import Source
from judge.model.result import Call, Outcome, Result
from judge.model.signature import BOARD, Case
from judge.model.spelling import case_argument
from judge.model.verdict import Group, Verdict
from judge.source import read_source
from judge.worker import open_worker

_FAMILY = Family("case", Group.EXAMPLES, "the one given", lambda _: [], budget_s=3.0)
_REFERENCE_TIMES = 10
"""Added to the limit, since an input within the bounds may be costly for any solution."""


def judge_case(problem: Problem, source: Source, options: Options, case: Case) -> Result:
    language = language_of(source.path)
    solve = reference_solver(problem)
    started = time.process_time()
    answers = list(solve([case]))
    extra_s = _REFERENCE_TIMES * (time.process_time() - started)
    limit = round(limit_s(_FAMILY, language, measure_pace()) + extra_s, 1)
    with open_worker(language.prepare, source, problem.signature) as worker:
        run = worker.run([case], limit, long_prints=True)
    checker = Checker(worker, problem, options.strict)
    (failure,) = checker.mark([case], run, answers)
    failure = failure and with_crash_site(
        with_signature(failure, problem, language), problem, source
    )
    verdict = failure.verdict if failure else Verdict.AC
    outcome = Outcome(_FAMILY, verdict, limit, run.cpu_s, 1, int(not failure), failure)
    result = Result(problem, source, language.name, options.seed, [outcome], failure)
    return result._replace(
        notes=[note_change(case, reply) for reply in run.replies if reply.changed],
        lone_call=Call(case, run.replies[0].value if run.replies else None, run.printed.get(0, "")),
    )


def read_case(problem: Problem, typed: str, seed: str) -> Case:
    """A valid input, from a test's name and number, from its values, or from a file of them."""
    name, _, number = typed.strip().partition(":")
    for family in problem.families:
        if family.name == name:
            cases = generate(problem, family, seed)
            if not re.fullmatch(r"\d{0,9}", number) or not 1 <= int(number or 1) <= len(cases):
                raise CannotJudge(f"the inputs of {name} are {name}:1 to {name}:{len(cases)}")
            return cases[int(number or 1) - 1]
    if not re.search(r"[=,{\[]", typed) or _is_file(typed):
        if not _is_file(typed):
            raise CannotJudge(f"--case {typed} is neither a test nor a file; {_advice(problem)}")
        typed = read_source(Path(typed)).text
    case = _with_boards_spelled_out(problem, _parse(problem, typed.strip()))
    if objection := problem.objection(case):
        raise CannotJudge(f"that is no input of {problem.slug}: {objection}; change it to fit")
    return {name: case[name] for name in problem.signature.inputs}


def _is_file(typed: str) -> bool:
    try:
        return Path(typed).is_file()
    except (OSError, ValueError):  # Too long for a path, as a board may well be.
        return False


def _parse(problem: Problem, text: str) -> Case:
    """An object keyed by parameter, or the arguments of a call, split by commas or lines."""
    names = problem.signature.inputs
    for arguments in text, ",".join(line.rstrip(", ") for line in text.split("\n") if line.strip()):
        try:
            call = ast.parse(f"call({arguments}\n)", mode="eval").body
            if not isinstance(call, ast.Call):
                continue
            values = [ast.literal_eval(each) for each in call.args]
            named = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
        except (SyntaxError, ValueError, TypeError, MemoryError, RecursionError):
            continue
        if len(values) == 1 and isinstance(values[0], dict) and not named:
            return values[0]
        if len(values) + len(named) <= len(names) or not values:
            return dict(zip(names, values, strict=False)) | named
    raise CannotJudge(f"cannot read the input given to --case; {_advice(problem)}")


def _with_boards_spelled_out(problem: Problem, case: Case) -> Case:
    """A board of letters may be typed as "ab/cd" or as ["ab", "cd"]."""

    def spelled_out(name: str, value: Any) -> Any:
        if problem.signature.inputs.get(name) != BOARD:
            return value
        rows = value.split("/") if isinstance(value, str) else value
        if not isinstance(rows, list):
            return value
        return [list(row) if isinstance(row, str) else row for row in rows]

    return {name: spelled_out(name, value) for name, value in case.items()}


def _advice(problem: Problem) -> str:
    example = generate(problem, problem.families[0], "")[-1]
    return f"write it like --case {case_argument(example)}"
