"""Making a Problem of a folder."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from weakref import WeakSet

from judge.catalog.files import load_module, read_text
from judge.catalog.handouts import is_handout, read_handout
from judge.model.errors import CannotJudge
from judge.model.problem import FOLDER_FORMAT, Definition, Mistake, Problem
from judge.model.repair import Concern
from judge.model.symptom import Explain, Symptom
from judge.model.verdict import Verdict
from judge.system.places import PROBLEMS

_shipped = WeakSet[Problem]()
_HEADER_FIELD = re.compile(r"^(Looks right|Hint|Verdict|Test|Witness|Repair):", re.MULTILINE)


def load_definition(folder: Path) -> Definition:
    if is_handout(folder):
        return read_handout(folder)[0]
    path = folder / "problem.py"
    definition = getattr(load_module(path), "PROBLEM", None)
    if not isinstance(definition, Definition):
        raise CannotJudge(f"{path} defines no problem; end it with PROBLEM = Definition(...)")
    if definition.format > FOLDER_FORMAT:
        raise CannotJudge(f"{path} is of format {definition.format}; it needs a newer gridkata")
    if not definition.families:
        raise CannotJudge(f"{path} has no test; give its Definition at least one Family")
    return definition


def load_problem(folder: Path) -> Problem:
    if is_handout(folder):
        definition, handout = read_handout(folder)
        return Problem(**vars(definition), folder=folder, mistakes=[], handout=handout)
    definition = load_definition(folder)
    mistakes = [read_mistake(path) for path in sorted(folder.glob("mistakes/*.py"))]
    problem = Problem(**vars(definition), folder=folder, mistakes=mistakes)
    if folder.parent == PROBLEMS:
        _shipped.add(problem)
    return problem


def is_shipped(problem: Problem) -> bool:
    """Whether it is one of ours, just as its folder has it."""
    return problem in _shipped


def load_symptoms(problem: Problem) -> Mapping[str, Symptom]:
    """A mistake that has none is known only by giving the very answers that its file gives."""
    path = problem.folder / "symptoms.py"
    return load_module(path).SYMPTOMS if path.is_file() else {}


def load_explainer(problem: Problem) -> Explain:
    path = problem.folder / "symptoms.py"
    return getattr(path.is_file() and load_module(path), "why", lambda *_: None)


def read_mistake(path: Path) -> Mistake:
    """Read the header: a docstring of a title and then `Name: text` fields."""
    header = read_text(path).partition('"""')[2].partition('"""')[0]
    title, *parts = (" ".join(part.split()) for part in _HEADER_FIELD.split(header))
    fields = dict(zip(parts[::2], parts[1::2], strict=True))
    try:
        verdict = Verdict[fields["Verdict"]]
        witness = json.loads(fields["Witness"]) if "Witness" in fields else None
        if verdict in (Verdict.AC, Verdict.SKIP) or not isinstance(witness, dict | None):
            raise ValueError("its Verdict or its Witness")
        return Mistake(
            path=path,
            title=title.rstrip("."),
            looks_right=fields["Looks right"],
            hint=fields["Hint"],
            verdict=verdict,
            test=fields["Test"],
            witness=witness,
            repair=Concern(fields["Repair"]) if "Repair" in fields else None,
        )
    except (KeyError, ValueError, RecursionError) as error:
        raise CannotJudge(
            f"the header of {path} is broken at {error}; it needs a title, Looks right, Hint, "
            "Test and a Verdict other than AC, and a Witness must be a JSON object"
        ) from error
