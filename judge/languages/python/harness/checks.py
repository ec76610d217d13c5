"""Running a file's own assertions, as `python FILE` would, but going on after one that fails."""

from __future__ import annotations
import __future__

import ast
import sys
import textwrap
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from .absent import passing_over_imports
from .errors import FILE_NAME, own_frames
from .offered import offered_names

_LONGEST_VALUE = 60


def failed_checks(source: str) -> list[tuple[int, str]]:
    """The line of each, and what is known of why."""
    source = source if source.lstrip("\n")[:1].strip() else textwrap.dedent(source)
    tree, module = ast.parse(source), ModuleType("solution")
    sys.modules["solution"], names = module, vars(module)
    names.update(offered_names(source))
    outside = (
        node for each in tree.body if not isinstance(each, ast.ClassDef) for node in ast.walk(each)
    )
    asserted = {n: a.lineno for a in outside if isinstance(a, ast.Assert) for n in _lines_of(a)}
    flags = __future__.annotations.compiler_flag if "__future__" in source else 0
    failed: dict[int, str] = {}
    with passing_over_imports(names, source, []):
        for statement in _statements(tree):
            try:
                why = _run(statement, names, flags)
                if why is not None:
                    failed.setdefault(statement.lineno, why)
            except BaseException as error:
                lines = [line for line, _, _ in own_frames(error.__traceback__) if line in asserted]
                crash = (
                    "" if type(error) is AssertionError else f"It raised {type(error).__name__}."
                )
                if lines:
                    failed.setdefault(asserted[lines[0]], crash)
    return list(failed.items())


def _lines_of(statement: ast.stmt) -> range:
    return range(statement.lineno, (statement.end_lineno or statement.lineno) + 1)


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """Code under the main guard is run only if it has a check, or calls a function with one."""
    checking = {n.name for n in tree.body if isinstance(n, ast.FunctionDef) and _has_a_check(n)}
    for each in tree.body:
        if not (isinstance(each, ast.If) and "'__main__'" in ast.unparse(each.test)):
            yield each
        elif _has_a_check(each) or checking & {getattr(n, "id", "") for n in ast.walk(each)}:
            yield from each.body


def _has_a_check(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.Assert) for node in ast.walk(statement))


def _run(statement: ast.stmt, names: dict[str, Any], flags: int) -> str | None:
    """For an assertion that two values are equal, and they are not: the first of them."""
    test = statement.test if isinstance(statement, ast.Assert) else None
    if not (isinstance(test, ast.Compare) and [*map(type, test.ops)] == [ast.Eq]):
        exec(compile(ast.Module([statement], []), FILE_NAME, "exec", flags, True), names)
        return None
    sides = test.left, test.comparators[0]
    left, right = (eval(compile(ast.Expression(s), FILE_NAME, "eval"), names) for s in sides)
    if left == right:
        return None
    said = repr(left)
    return f"Its left side is {said}." if len(said) <= _LONGEST_VALUE else ""
