"""What a problem.py and its symptoms.py are written with."""

from judge.kit.bounds import Bounds
from judge.kit.domains import Grid, Items, Numbers, OneOf, Text
from judge.model.differences import members
from judge.model.problem import Compiled, Definition, Family, Flaw, Pair, Rule, Span, Trace
from judge.model.signature import Case, Method, Operation, Signature
from judge.model.spelling import spell
from judge.model.symptom import Outline, Routine, Slowdown, Store, Symptom, Why, WrongAnswers
from judge.model.types import BOOL, CELL, CHAR, INT, ROWS, STRING, list_of
from judge.model.verdict import Group

__all__ = [
    "BOOL",
    "CELL",
    "CHAR",
    "INT",
    "ROWS",
    "STRING",
    "Bounds",
    "Case",
    "Compiled",
    "Definition",
    "Family",
    "Flaw",
    "Grid",
    "Group",
    "Items",
    "Method",
    "Numbers",
    "OneOf",
    "Operation",
    "Outline",
    "Pair",
    "Routine",
    "Rule",
    "Signature",
    "Slowdown",
    "Span",
    "Store",
    "Symptom",
    "Text",
    "Trace",
    "Why",
    "WrongAnswers",
    "list_of",
    "members",
    "spell",
]
