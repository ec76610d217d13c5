"""A class with one method, whose constructor takes two arguments and whose answers are lists."""

from judge.kit import INT, Definition, Family, Group, Method, Signature, list_of

CASE = {"first": 1, "second": 2, "numbers": [3, 4]}

PROBLEM = Definition(
    title="Log",
    signature=Signature(
        "Log", {"first": INT, "second": INT}, list_of(INT), Method("push", "number", INT, "numbers")
    ),
    bounds=[],
    families=[Family("all", Group.EXAMPLES, "two calls", lambda _: [CASE], 2.0)],
)
