"""What a problem.py is written with."""

from judge.model.problem import Definition, Family, Rule, Span
from judge.model.signature import BOOL, CHAR, INT, STRING, Case, Method, Signature, list_of
from judge.model.verdict import Group

__all__ = [
    "BOOL",
    "CHAR",
    "INT",
    "STRING",
    "Case",
    "Definition",
    "Family",
    "Group",
    "Method",
    "Rule",
    "Signature",
    "Span",
    "list_of",
]
