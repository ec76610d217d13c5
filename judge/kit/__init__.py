"""What a problem.py and its symptoms.py are written with."""

from judge.model.problem import Compiled, Definition, Family, Rule, Span, Trace
from judge.model.signature import BOOL, CHAR, INT, STRING, Case, Method, Signature, list_of
from judge.model.symptom import Slowdown, Symptom, WrongAnswers
from judge.model.verdict import Group

__all__ = [
    "BOOL",
    "CHAR",
    "INT",
    "STRING",
    "Case",
    "Compiled",
    "Definition",
    "Family",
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
]
