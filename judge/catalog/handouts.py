"""A hand-out's problem: its signature, and public tests with stored answers. It holds no code."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from judge.model.errors import CannotJudge
from judge.model.handout import LEVELS, Handout, Stored, key_of
from judge.model.problem import Definition, Family, Problem, Side
from judge.model.repair import Concern
from judge.model.signature import Case, Method, Operation, Signature
from judge.model.types import Type
from judge.model.verdict import Group
from judge.system.disk import read_within

FILE, FORMAT = "handout.json", 1
_AS_THEY_ARE = "title", "leetcode", "order", "difficulty", "has_diagonal_steps"


class PublicTest(NamedTuple):
    name: str
    group: Group
    about: str
    budget_s: float
    cases: Sequence[tuple[Case, Stored]]


def is_handout(folder: Path) -> bool:
    return (folder / FILE).is_file() and not (folder / "problem.py").is_file()


def handout_text(problem: Problem, tests: Sequence[PublicTest], feedback: str) -> str:
    sides = (each for each in problem.bounds if isinstance(each, Side))
    content = {
        "format": FORMAT,
        **{name: getattr(problem, name) for name in _AS_THEY_ARE},
        "signature": asdict(problem.signature),
        "sides": [[each.what, each.low, each.high, each.of] for each in sides],
        "feedback": feedback,
        "concerns": [each.value for each in Concern if problem.has_a_mistake_about(each)],
        "tests": [
            {
                **test._asdict(),
                "group": test.group.value,
                "cases": [{"input": case, **stored._asdict()} for case, stored in test.cases],
            }
            for test in tests
        ],
    }
    return json.dumps(content, separators=(",", ":")) + "\n"


def read_handout(folder: Path) -> tuple[Definition, Handout]:
    path, cure = folder / FILE, "get the hand-out again"
    try:
        content = json.loads(read_within(path, 50 * 2**20, cure))
        if content["format"] > FORMAT:
            raise CannotJudge(f"{path} is of format {content['format']}; it needs a newer gridkata")
        definition = Definition(
            **{name: content[name] for name in _AS_THEY_ARE},
            signature=_signature(content["signature"]),
            bounds=[_side(*each) for each in content["sides"]],
            families=list(map(_family, content["tests"])),
        )
        cases = [each for test in content["tests"] for each in test["cases"]]
        signature, boards = definition.signature, {of for *_, of in content["sides"]}
        if boards - {*signature.keys} or any(signature.objection(e["input"]) for e in cases):
            raise ValueError(path)
        stored = {key_of(each["input"]): Stored(each["answer"], each["lines"]) for each in cases}
        feedback = LEVELS[LEVELS.index(content["feedback"])]
        return definition, Handout(stored, feedback, set(map(Concern, content["concerns"])))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise CannotJudge(f"{path} is damaged; {cure}") from None


def _family(test: Mapping[str, Any]) -> Family:
    cases = [each["input"] for each in test["cases"]]
    return Family(
        test["name"], Group(test["group"]), test["about"], lambda _: cases, test["budget_s"]
    )


def _side(what: str, low: int, high: int, of: str) -> Side:
    """It only says that the parameter is a board. The statement has the bounds."""
    return Side(what, low, high, lambda _: (), of)


def _signature(stored: Mapping[str, Any]) -> Signature:
    method = stored["method"] and Method(
        **stored["method"] | {"takes": _type(stored["method"]["takes"])}
    )
    operations = [Operation(**_with_types(each)) for each in stored["operations"]]
    return Signature(**_with_types(stored, method=method, operations=operations))


def _with_types(call: Mapping[str, Any], **more: object) -> dict[str, Any]:
    parameters = {name: _type(each) for name, each in call["parameters"].items()}
    return {**call, "parameters": parameters, "returns": _type(call["returns"]), **more}


def _type(stored: Mapping[str, Any]) -> Type:
    return Type(**{**stored, "item": stored["item"] and _type(stored["item"])})
