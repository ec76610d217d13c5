"""A class whose methods take and return every type, with none, one or several arguments."""

from judge.kit import (
    BOOL,
    CELL,
    CHAR,
    INT,
    STRING,
    Definition,
    Family,
    Group,
    Operation,
    Signature,
    list_of,
)
from judge.kit.calls import calls_case

ROWS = list_of(list_of(INT))
CALLS = [
    ("Shelf", 2, 'a "b"\\'),
    ("keys",),
    ("put", -(2**31), ["x", ""]),
    ("keys",),
    ("put", 2**31 - 1, []),
    ("put", 7, ["y"]),
    ("keys",),
    ("words",),
    ("flip", [True, False]),
    ("flip", []),
    ("pick", "a'c", 1, True, "z"),
    ("pick", "abc", 1, False, "z"),
    ("ragged", [[], [1], [2, 3]]),
    ("turn", [1, 2]),
    ("count", [[0, 0], [0, 1]]),
    ("label",),
    ("clear",),
    ("keys",),
]

PROBLEM = Definition(
    title="Shelf",
    signature=Signature(
        "Shelf",
        {"room": INT, "name": STRING},
        operations=[
            Operation("put", {"key": INT, "words": list_of(STRING)}),
            Operation("clear"),
            Operation("keys", returns=list_of(INT)),
            Operation("words", returns=list_of(STRING), any_order=True),
            Operation("flip", {"flags": list_of(BOOL)}, list_of(BOOL)),
            Operation("pick", {"text": STRING, "at": INT, "wanted": BOOL, "other": CHAR}, CHAR),
            Operation("ragged", {"rows": ROWS}, ROWS),
            Operation("turn", {"cell": CELL}, CELL),
            Operation("count", {"cells": list_of(CELL)}, INT),
            Operation("label", returns=STRING),
        ],
    ),
    bounds=[],
    families=[Family("all", Group.EXAMPLES, "every call", lambda _: [calls_case(CALLS)] * 2, 2.0)],
)
