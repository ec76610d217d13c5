"""What a problem.py and its symptoms.py are written with."""

from judge.differences import members
from judge.model.problem import Compiled, Definition, Family, Flaw, Rule, Span, Trace
from judge.model.signature import BOOL, CELL, CHAR, INT, STRING, Case, Method, Signature, list_of
from judge.model.spelling import spell
from judge.model.symptom import Slowdown, Symptom, WrongAnswers
from judge.model.verdict import Group

__all__ = [
    "BOOL",
    "CELL",
    "CHAR",
    "INT",
    "STRING",
    "Case",
    "Compiled",
    "Definition",
    "Family",
    "Flaw",
    "Group",
    "Method",
    "Rule",
    "Signature",
    "Slowdown",
    "Span",
    "Symptom",
    "Trace",
    "WrongAnswers",
    "list_of",
    "members",
    "spell",
]
